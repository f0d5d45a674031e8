package liege.rules.run;

/**
 * Finds items in lists. Rules often ask one long list about item after item, as a search asks whether each space is
 * among the supplied ones, so the places of the last such list's items are kept.
 */
final class ListIndex {
    private static final int SHORT = 8;

    /** Spaces, pieces and the like are numbered from 0. Other items are looked for one by one. */
    private static final int MOST_ITEMS = 1 << 14;

    /** How often a list is asked in a row before that pays. */
    private static final int OFTEN = 3;

    private int[] last = Machine.EMPTY;
    private int asked;
    private int[] indexed = Machine.EMPTY;

    /** By item: its first place in the indexed list, or anything if it is not there. */
    private int[] places = Machine.EMPTY;

    /** The last list that was asked twice in a row and whose items fit the bits of a long; and those bits. */
    private int[] small = Machine.EMPTY;

    private long smallItems;

    boolean contains(int[] list, int item) {
        return list == small
                ? item >= 0 && item < Long.SIZE && (smallItems >>> item & 1) != 0
                : indexOf(list, item) >= 0;
    }

    int indexOf(int[] list, int item) {
        boolean numbered = item >= 0 && item < MOST_ITEMS;
        if (list != indexed && list.length > SHORT && numbered) {
            note(list);
        }
        if (list == indexed && numbered) {
            int at = item < places.length ? places[item] : 0;
            return at < list.length && list[at] == item ? at : -1;
        }
        for (int at = 0; at < list.length; at++) {
            if (list[at] == item) {
                return at;
            }
        }
        return -1;
    }

    private void note(int[] list) {
        if (list != last) {
            last = list;
            asked = 1;
        } else if (++asked >= OFTEN) {
            index(list);
        } else if (list.length <= Long.SIZE) {
            noteIfSmall(list);
        }
    }

    private void noteIfSmall(int[] list) {
        long items = 0;
        for (int i = 0; i != list.length; i++) {
            if (list[i] < 0 || list[i] >= Long.SIZE) {
                return;
            }
            items |= 1L << list[i];
        }
        small = list;
        smallItems = items;
    }

    private void index(int[] list) {
        int most = 0;
        for (int item : list) {
            most = Math.max(most, item < MOST_ITEMS ? item : 0);
        }
        if (most >= places.length) {
            places = new int[most + 1];
        }
        for (int at = list.length - 1; at >= 0; at--) {
            if (list[at] >= 0 && list[at] <= most) {
                places[list[at]] = at;
            }
        }
        indexed = list;
    }
}
