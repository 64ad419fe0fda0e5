# `python -m rf_tutorial site` renders with these settings, and writes the sidebar's contents.
project:
  type: website
  output-dir: _docs

metadata-files: [sidebar.yml]

execute:
  enabled: false

website:
  title: Random forests, step by step
  page-navigation: true
  search: false # The site has its own, which puts definitions first.
  sidebar:
    style: docked
    search: false

format:
  html:
    lang: en-GB
    # Quarto reads the variables of the last file first, and the others use the palette's.
    theme:
      light: [default, styles/text.scss, styles/navigation.scss, styles/controls.scss, styles/playground.scss, styles/light.scss]
      dark: [default, styles/text.scss, styles/navigation.scss, styles/controls.scss, styles/playground.scss, styles/dark.scss]
    respect-user-color-scheme: true
    highlight-style: a11y
    html-math-method: mathml
    html-table-processing: none
    code-copy: true
    code-overflow: scroll
    toc: true
    toc-depth: 3
    toc-title: On this page
    grid:
      sidebar-width: 280px
      body-width: 860px
      margin-width: 220px
    include-in-header:
      text: >-
        <link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'
        viewBox='0 0 16 16'%3E%3Cpath fill='%2317694f' d='M8 0l5 7h-2l4 6H9v3H7v-3H1l4-6H3z'/%3E%3C/svg%3E">
