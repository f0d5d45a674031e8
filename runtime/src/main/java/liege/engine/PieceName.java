package liege.engine;

/** How an example names a piece or a card: by its kind, as {@code scout}, or by its kind and place, {@code scout@a4}. */
final class PieceName {
    private PieceName() {}

    static String kind(String name) {
        return name.split("@", 2)[0];
    }

    static String of(int piece, State state) {
        return state.catalog
                .kinds
                .get(state.stacks.get(piece, PieceArrays.KIND))
                .id();
    }

    static boolean fits(String name, int piece, State state) {
        String kind = of(piece, state);
        return name.equals(kind)
                || name.equals(kind + "@"
                        + state.catalog.places.get(state.stacks.place(piece)).id());
    }
}
