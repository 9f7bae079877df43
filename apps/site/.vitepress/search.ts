import type { DefaultTheme } from 'vitepress'

// These functions reach the browser as text, so each must stand alone.
export const SEARCH: DefaultTheme.LocalSearchOptions = {
  miniSearch: {
    options: {
      /** So that "pathfinding" and "finding paths" both meet "Find a path". */
      processTerm(term: string): string[] {
        const words = term.toLowerCase().split(/(?<=^(?:path|high))(?=find|score)/)
        return words.map((word) => word.replace(/(?<=\w{3})(ing|(?<!s)s)$/, ''))
      },
    },
    searchOptions: {
      /** A reader wants a library's task, then its reference, and least of all how the project is made. */
      boostDocument(id: string, _term: string, section?: Record<string, unknown>): number {
        if (/performance|architecture|stored-formats|contributing|releasing/.test(id)) return 0.2
        if (!id.includes('/packages/')) return 1
        return (section?.titles as string[] | undefined)?.includes('Tasks') ? 6 : 2
      },
    },
  },
}
