# A project is known by one of its `marks`, a file at its root or in the folder `within`, if all of `beside` are at the root.
# What fits `own` is the program's, and all else the author's. `built` is skipped only if the project holds its Markdown too.
# `front_matter` holds the keys, or keys and values, by which a page tells the program how to show it.
projects:
  Quartz, a site builder:
    marks: [quartz.config.ts, quartz.config.yaml, quartz.config.default.yaml, quartz.layout.ts]
    own: [quartz/*, quartz.*, docs/advanced/*, docs/cli/*, docs/features/*, docs/getting-started/*, docs/images/*,
      docs/plugins/*, docs/tags/*, docs/authoring content.md, docs/build.md, docs/community.md, docs/configuration.md,
      docs/hosting.md, docs/layout*.md, docs/migrating from Quartz 3.md, docs/philosophy.md,
      docs/setting up your GitHub repository.md, docs/showcase.md, docs/Canvas.canvas, docs/Base.base, docs/troubleshooting.md, docs/upgrading.md]
    stock: {README.md: "# Quartz v", docs/index.md: "title: Welcome to Quartz"}  # its own, until the author rewrites them
    built: [public/*]
  Jekyll, a site builder:
    marks: [_config.yml, _config.yaml]
    own: [_config*, _includes/*.html, _layouts/*, _plugins/*, _sass/*, _data/navigation.*, _data/ui-text.*, 404.*,
      feed.xml, staticman.yml, vendor/bundle/*]
    built: [_site/*]
    front_matter: [nav_*, has_children, has_toc, grand_parent, search_exclude, sitemap, toc_*, author_profile, classes, header,
      read_time, show-*, use-site-title, share-*, cover-img, thumbnail-img, css, js, "order: *[0-9]"]
  Hugo, a site builder:
    marks: [hugo.toml, hugo.yaml, hugo.json, config.toml]
    beside: [content]
    own: [hugo.*, archetypes/*, config/*, data/config.*, data/graphConfig.*, i18n/*, layouts/*, resources/_gen/*, themes/*]
    built: [public/*]
    front_matter: ["weight: *[0-9]", "type: docs", "type: page", "type: post*", "type: default", "type: chapter",
      bookcollapsesection, bookflatsection, bookhidden, booktoc, bookcomments, booksearchexclude, geekdoc*, cascade, menus,
      menu.main, linktitle, showtoc, tocopen, disabletoc, math, outputs, headless, publishdate, sort_by, page_template]
  MkDocs, a site builder:
    marks: [mkdocs.yml, mkdocs.yaml]
    own: [mkdocs.*, overrides/*]
    built: [site/*]
    front_matter: [hide, search]
  mdBook, a site builder:
    marks: [book.toml]
    own: [theme/*.hbs, src/SUMMARY.md]
    built: [book/*.html, book/*.json]
  Astro, a site builder:
    marks: [astro.config.mjs, astro.config.ts]
    own: [src/components/*, src/layouts/*]
    built: [dist/*]
    front_matter: [pubdate, updateddate, heroimage, tableofcontents, editurl, pagefind]
  Docusaurus, a site builder:
    marks: [docusaurus.config.js, docusaurus.config.ts]
    own: [src/components/*, src/pages/markdown-page.md, docs/tutorial-basics/*, docs/tutorial-extras/*, "*/_category_.*",
      blog/authors.yml, blog/tags.yml, blog/2019-05-2?-*-blog-post.md, blog/2021-08-01-mdx-blog-post.mdx, blog/2021-08-26-welcome/*]
    stock: {docs/intro.md: "# Tutorial Intro"}
    built: [build/*]
    front_matter: [hide_*, pagination_*, displayed_sidebar, custom_edit_url, last_update, authors]
  Retype, a site builder:
    marks: [retype.yml]
    own: [retype.yml]
    front_matter: ["order: *[0-9]", expanded]
  Eleventy, a site builder:
    marks: [.eleventy.js, eleventy.config.js]
    own: [src/helpers/*, src/site/_data/*, src/site/_includes/*, _includes/*]
    stock: {README.md: "# Digital Obsidian Garden"}
    built: [_site/*, dist/*]
  Sphinx, a site builder:
    marks: [conf.py]
    own: [_build/*, _static/*.html, _templates/*]
  Obsidian:
    marks: [core-plugins.json]
    beside: [app.json]
    own: [app.json, appearance.json, backlink.json, bookmarks.json, canvas.json, "*-plugins*.json", daily-notes.json,
      graph.json, hotkeys.json, templates.json, types.json, workspace*.json, plugins/*, snippets/*, themes/*]
  Webpage HTML Export, a plug-in of Obsidian:
    marks: [search-index.json]
    within: site-lib
    own: [site-lib/*]
  DokuWiki:
    marks: [syntax.txt]
    within: pages/wiki
    own: [attic/*, cache/*, index/*, locks/*, log/*, media_attic/*, media_meta/*, meta/*, tmp/*, pages/wiki/dokuwiki.txt,
      pages/wiki/syntax.txt, pages/wiki/welcome.txt, pages/playground/*, pages/sidebar.txt, media/wiki/*]

# By its name, a file is ...
names:
  a Docker file: [Dockerfile*, docker-compose*.y*ml, compose.y*ml]
  a file of Node.js: [package.json, package-lock.json, pnpm-*.yaml, yarn.lock, tsconfig*.json, jsconfig.json]
  a file of Ruby's Bundler: [Gemfile*, Rakefile]
  a file of PHP's Composer: [composer.json, composer.lock]
  a list of Python packages: [requirements.txt, Pipfile*]
  a build script: [Makefile, Justfile, justfile, Procfile, CMakeLists.txt]
  a web host's settings: [CNAME, _headers, _redirects, robots.txt, vercel.json, wrangler.json*, "*.webmanifest", sitemap.xml,
    render.yaml, firebase.json, staticwebapp.config.json, amplify.yml]
  a repository's paperwork: [AUTHORS, CODEOWNERS, NOTICE, OFL.txt, VERSION]
  a program's lock file or log: ["*.lock", LOCK, LOG, LOG.old]
  a program's source or style sheet: ["*.js", "*.mjs", "*.ts", "*.tsx", "*.css", "*.scss", "*.css.map", "*.js.map"]
  a site builder's page template: ["*.njk", "*.hbs", "*.liquid", "*.ejs"]
  a LaTeX package, or what LaTeX leaves behind: ["*.sty", "*.cls", "*.aux", "*.dvi", "*.toc"]
  an editor's backup copy: ["*~", "*.bak"]
  an Obsidian base, which only lists notes: ["*.base"]
  a Wonderdraft map; export it as a picture: ["*.wonderdraft_map"]
  a Dungeon Scrawl map; export it as a picture: ["*.ds"]
  a Campaign Cartographer map; export it as a picture: ["*.fcw"]
  a Tiled map; export it as a picture: ["*.tmx", "*.tmj"]
  a MapTool file; export its maps as pictures: ["*.cmpgn", "*.rpmap", "*.rptok"]
  a paint program's file; export it as a picture: ["*.xcf", "*.psd", "*.kra", "*.afphoto", "*.afdesign"]
  a draw.io diagram; export it as SVG: ["*.drawio"]
  a OneNote notebook; export it as DOCX or PDF: ["*.one", "*.onepkg", "*.onetoc2"]
  a file of Apple's Pages, Numbers or Keynote; export it as DOCX, XLSX or PPTX: ["*.pages", "*.numbers", "*.key"]
  an old PowerPoint deck; save it as PPTX: ["*.ppt"]
  a link to Google Drive; download the document as DOCX or XLSX: ["*.gdoc", "*.gsheet", "*.gslides"]

# With all of these keys at its top, JSON or YAML is ...
keys:
  a JSON Schema: [$schema, properties]
  a map of Dungeon Painter or Dungeon Alchemist, made for a tabletop; import its picture: [walls, lights, grid]
  a Tiled map; export it as a picture: [tilesets, layers]
  a workflow of GitHub Actions: ["on", jobs]
  an Obsidian plug-in's manifest: [minAppVersion]
  a web app's manifest: [start_url]
  a source map: [mappings, sources]
  a Jupyter notebook: [nbformat, cells]
  a tldraw drawing; export it as SVG: [tldrawFileFormatVersion]
  an image generator's workflow: [last_node_id, nodes]
  a DiceCloud character's calculations: [creatures, creatureProperties]
  a Lottie animation: [fr, ip, op, layers]

# A note about the repository has some of the first words, and these and the second are many of its words.
software_words: [npm, npx, pnpm, git, github, gitlab, repo, repos, markdown, md, css, html, json, yaml, yml, toml,
  frontmatter, javascript, typescript, js, ts, tsx, src, py, png, svg, webp, jekyll, mkdocs, vitepress, docusaurus, eleventy, dataview,
  templater, wikilink, wikilinks, netlify, vercel, localhost, plugin, plugins, filename, filenames, cli, url, px]
filing_words: [repository, commit, commits, python, sh, bash, hugo, quartz, astro, obsidian, docker, deploy, deployment,
  config, folder, folders, directory, directories, files, api, ui, sync, codex, claude]

# Words in the keys of settings, layout and drawing, which the things of a world seldom have.
settings: [api, auto, autosave, baseurl, cache, checksum, collapse, collapsed, config, css, debug, default, dir,
  directory, disable, disabled, display, dpi, editor, enable, enabled, encoding, env, extension, extensions, file,
  filename, files, filter, flags, folder, font, format, grid, hash, hotkey, html, input, js, layer, layers, layout,
  locale, margin, mime, mode, offset, opacity, options, output, padding, permalink, pixel, pixels, plugin, plugins,
  preset, px, render, resolution, rotation, schema, settings, shader, show, sidebar, sort, sorting, src, sync, tab,
  tabs, texture, theme, timeout, timestamp, toggle, toolbar, ui, uri, url, uuid, version, viewport, workspace, zoom]
