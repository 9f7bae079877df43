import type { DefaultTheme } from 'vitepress'

// These functions reach the browser as text, so each must stand alone.
export const SEARCH: DefaultTheme.LocalSearchOptions = {
  miniSearch: {
    options: {
      /** "A*" would otherwise be the word "a". */
      tokenize: (text: string): string[] =>
        text.replace(/\ba(\*|[ -]star\b)/gi, 'astar').split(/[\s\p{P}]+/u),
      /** So that "pathfinding" and "finding paths" both meet "Find a path". */
      processTerm(term: string): string[] {
        const words = term.toLowerCase().split(/(?<=^(?:path|high))(?=find|score)/)
        return words.map((word) => word.replace(/(?<=\w{3})(ing|(?<!s)s)$/, ''))
      },
    },
    searchOptions: {
      // One wrong letter makes another word of a short one.
      fuzzy: (term: string): number => (term.length > 6 ? 0.2 : 0),
      /** A reader wants a library's task, then its reference, and how the project is made only by a page's name. */
      boostDocument(id: string, term: string, section: Record<string, unknown> = {}): number {
        const { title, titles } = section as { title: string; titles: string[] }
        // The server's README is one long task.
        if (titles.includes('Tasks') || id.includes('/packages/server/#')) return 6
        if (/packages\/[\w-]+\/#/.test(id)) return 2
        if (id.includes('/packages/')) return 1
        if (titles.length === 0 && title.toLowerCase().startsWith(term)) return 6
        return /performance|architecture|stored-formats|contributing|releasing/.test(id) ? 0.2 : 1
      },
    },
  },
}
