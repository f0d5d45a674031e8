package liege.rules.type;

/** One option that a seat has now. The values are those of its verb's listed slots, in order. */
public record ListedOption(Verb verb, int[] values) {}
