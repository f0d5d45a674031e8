package liege.host;

import java.util.List;

/**
 * Who is at a hosted game.
 *
 * @param seats in the module's order
 * @param hints whether the bot advises any seat that asks
 */
public record Presence(List<Sitter> seats, int spectators, boolean hints) {
    /**
     * Whoever holds a seat.
     *
     * @param name what they call themselves, perhaps nothing. It is a stranger's text, never markup
     */
    public record Sitter(String seat, boolean bot, boolean connected, String name) {}
}
