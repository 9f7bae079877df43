import type { Theme } from 'vitepress'
import DefaultTheme from 'vitepress/theme-without-fonts'
import { defineAsyncComponent } from 'vue'
import './style.css'

export default {
  extends: DefaultTheme,
  enhanceApp({ app }): void {
    app.component(
      'live-maps',
      defineAsyncComponent(() => import('../../live/maps.js')),
    )
    app.component(
      'live-easings',
      defineAsyncComponent(() => import('../../live/easings.js')),
    )
    app.component(
      'live-spring',
      defineAsyncComponent(() => import('../../live/spring.js')),
    )
    app.component(
      'live-tally',
      defineAsyncComponent(() => import('../../live/tally.js')),
    )
  },
} satisfies Theme
