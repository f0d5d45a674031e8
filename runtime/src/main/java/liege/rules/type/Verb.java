package liege.rules.type;

import java.util.List;

/** The shape of one {@code option} or {@code convenience} in the rules. */
public record Verb(String name, List<Slot> slots, boolean convenience) {
    /** An argument; an open one is supplied by the player, where the others are listed. */
    public record Slot(Type type, boolean open) {}

    public boolean open() {
        return slots.stream().anyMatch(Slot::open);
    }
}
