package liege.rules;

/** One option that a seat has now. The values are those of its verb's listed slots, in order. */
public record Offer(Verb verb, int[] values) {}
