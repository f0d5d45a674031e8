package liege.engine;

import java.util.List;

/** The actions of the free table on notes that are written now and opened later. */
record SealedNotes(TableAccess hand) {
    private static final int MOST_A_SEAT = 200;
    private static final int LONGEST_TITLE = 100;

    /** The first of several lines is the title, which all can read. */
    void seal(String written) {
        List<Tabletop.Sealed> notes = hand.state.felt().sealed;
        String seat = hand.state.catalog.seats.get(hand.seat);
        String[] parts = TableBookkeeping.text(written, hand).split("\n", 2);
        String title = parts.length > 1 ? parts[0].strip() : "";
        String text = parts[parts.length - 1].strip();
        if (text.isEmpty()) {
            throw hand.refuse("write it as \"{0}\"", "seal [<title>\\n]<text>");
        } else if (title.length() > LONGEST_TITLE) {
            throw hand.refuse("that text is over the limit of {0} characters", LONGEST_TITLE);
        } else if (notes.stream().filter(note -> note.seat().equals(seat)).count() >= MOST_A_SEAT) {
            throw hand.refuse("a seat can seal {0} notes at most", MOST_A_SEAT);
        }
        Tabletop.Sealed note = new Tabletop.Sealed(notes.size() + 1, seat, title, text, false);
        notes.add(note);
        new TableLog(hand).tell("{0} seals note {1}", named(note));
    }

    void open(String number) {
        List<Tabletop.Sealed> notes = hand.state.felt().sealed;
        int index = hand.among(
                number,
                notes.stream().map(note -> String.valueOf(note.number())).toList());
        Tabletop.Sealed note = notes.get(index);
        int writer = hand.state.catalog.seat(note.seat());
        if (note.opened()) {
            throw hand.refuse("that note is open already");
        } else if (writer != hand.seat) {
            throw hand.refuse("only its writer may open that note");
        }
        notes.set(index, new Tabletop.Sealed(note.number(), note.seat(), note.title(), note.text(), true));
        new TableLog(hand)
                .tell(
                        "{0} opens note {1}: {2}",
                        named(note), TableLog.plain(note.text().replace('\n', ' ')));
    }

    private static TableLog.Part named(Tabletop.Sealed note) {
        return TableLog.plain(note.number() + (note.title().isEmpty() ? "" : " (" + note.title() + ")"));
    }

    static long opened(State state) {
        return state.felt == null
                ? 0
                : state.felt.sealed.stream().filter(Tabletop.Sealed::opened).count();
    }
}
