package liege.check;

/** What the readers of one module's files share. */
record Context(Report report, Names names, Types types, Attributes attributes, ArtPaths art) {}
