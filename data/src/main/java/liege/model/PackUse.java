package liege.model;

/** A rule pack that the module switches on, with its settings. */
public record PackUse(String id, Value.Entries settings, Source source) {}
