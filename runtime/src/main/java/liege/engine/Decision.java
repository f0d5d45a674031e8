package liege.engine;

/** One entry in a game's record. */
public record Decision(String seat, String action) {
    /** How a resignation is recorded. No verb of any rules can be spelt so. */
    public static final String RESIGN = "(resign)";

    /** How it is recorded that the players agreed to end a hosted game with no winner. */
    public static final String END = "(end)";

    /** Whether this text stands for something other than an action of the rules. */
    public static boolean isReserved(String action) {
        return action.equals(RESIGN) || action.equals(END);
    }

    /** Reads {@code SEAT ACTION}. */
    public static Decision parse(String line) {
        String[] parts = ActionCodec.tidy(line).split(" ", 2);
        return new Decision(parts[0], parts.length > 1 ? parts[1] : "");
    }

    @Override
    public String toString() {
        return seat + " " + action;
    }
}
