/**
 * Words that readers and writers of English software documentation use for one another. A query's own word always
 * counts for more than these.
 */
export const RELATED_WORDS: readonly (readonly string[])[] = `
  config configuration settings, option setting, option flag, folder directory dir, repo repository, doc documentation,
  env environment, var variable, arg argument parameter param, app application program, lib library, dev development,
  prod production, auth authentication login, db database, dep dependency, func function, info information,
  max maximum limit largest, min minimum smallest, js javascript, ts typescript, k8s kubernetes, regex regexp,
  delete remove erase, clear clean purge, create make generate, add insert, change modify edit, change customize override,
  update upgrade, start launch run, run execute invoke, call invoke, stop terminate kill, disable prevent suppress,
  enable activate, show display print, find search locate, fetch retrieve download, save store persist, copy duplicate,
  ignore exclude skip, check verify validate, combine merge join concatenate, convert transform, migrate move switch,
  deploy publish host, install setup, error failure exception, problem issue troubleshooting, slow fast speed performance,
  image picture photo, link url, several multiple, latest newest recent, old legacy, allow permit, permission privilege,
  password credential, price cost billing, quota limit, sort order, loop iterate, big large, parallel concurrent
`
  .split(",")
  .map((group) => group.trim().split(" "));
