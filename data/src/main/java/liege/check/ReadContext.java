package liege.check;

/** What the readers of one module's files share. */
record ReadContext(ProblemList report, DefinedIds names, TypeReader types, AttributeReader attributes, ArtPaths art) {}
