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

    /** The last list that was asked twice running whether it holds something, if its items fit the bits of a long. */
    private int[] small = Machine.EMPTY;

    private long smallItems;
    private int[] lastSearched = Machine.EMPTY;
    private int searches;

    boolean contains(int[] list, int item) {
        if (list != small && !isSmall(list)) {
            return indexOf(list, item) >= 0;
        }
        return item >= 0 && item < Long.SIZE && (smallItems >>> item & 1) != 0;
    }

    private boolean isSmall(int[] list) {
        searches = list == lastSearched ? searches + 1 : 1;
        lastSearched = list;
        if (searches != 2) {
            return false;
        }
        long items = 0;
        int digits = 0;
        for (int i = 0; i != list.length; i++) {
            items |= 1L << list[i];
            digits |= list[i];
        }
        if (digits < 0 || digits >= Long.SIZE) {
            return false;
        }
        small = list;
        smallItems = items;
        return true;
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
        }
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
