package liege.publish;

import liege.model.Layout;
import org.jspecify.annotations.Nullable;

/**
 * Turns a module's units into millimetres.
 *
 * @param cardWidth the shorter side of every card in millimetres; null to go by its layout
 */
public record PrintScale(double unitsPerInch, @Nullable Double cardWidth) {
    public static final PrintScale USUAL = new PrintScale(96, null);
    public static final int FEWEST_UNITS = 10;
    public static final int MOST_UNITS = 2400;
    public static final int NARROWEST_CARD = 20;
    public static final int WIDEST_CARD = 190;

    static final double INCH = 25.4;
    static final double POKER_WIDTH = 63.5;
    static final double POKER_HEIGHT = 88.9;

    /** Millimetres to the unit, on maps and counters. */
    double unit() {
        return INCH / unitsPerInch;
    }

    /** Likewise on a card. Cards are seldom drawn to the map's scale, so one that looks like a poker card is one. */
    double unit(Layout card) {
        double shorter = Math.min(card.width(), card.height());
        if (cardWidth != null) {
            return cardWidth / shorter;
        } else if (card.metric()) {
            return 1 / Layout.MILLIMETRE;
        }
        boolean poker = Math.abs(Math.max(card.width(), card.height()) / shorter - POKER_HEIGHT / POKER_WIDTH) < 0.015;
        boolean handy = shorter * unit() >= 40 && shorter * unit() <= 90;
        return handy && !poker ? unit() : POKER_WIDTH / shorter;
    }
}
