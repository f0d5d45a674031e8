package liege.rules.run;

import java.util.Arrays;
import java.util.function.Supplier;
import liege.rules.type.RuleFault;

/** A growing array of ints, used as a stack or as a buffer. */
final class IntStack {
    private final int limit;
    private final Supplier<String> overflow;
    int[] items;
    int size;

    IntStack(int limit, Supplier<String> overflow) {
        this.limit = limit;
        this.overflow = overflow;
        items = new int[32];
    }

    IntStack(IntStack other) {
        limit = other.limit;
        overflow = other.overflow;
        items = Arrays.copyOf(other.items, other.size + 32);
        size = other.size;
    }

    /** Makes room for so many more, and gives the index of the first. */
    int extend(int more) {
        int at = size;
        if (at + more > items.length) {
            grow(at + more);
        }
        size = at + more;
        return at;
    }

    private void grow(int needed) {
        if (needed > limit) {
            throw new RuleFault(overflow.get());
        }
        items = Arrays.copyOf(items, Math.min(limit, needed * 2));
    }

    void add(int value) {
        int at = extend(1);
        items[at] = value;
    }

    /** An array after its length, to be read forward. */
    void add(int[] values) {
        add(values.length);
        addAll(values);
    }

    /** An array before its length, to be popped. */
    void push(int[] values) {
        addAll(values);
        add(values.length);
    }

    private void addAll(int[] values) {
        int at = extend(values.length);
        System.arraycopy(values, 0, items, at, values.length);
    }

    int pop() {
        return items[--size];
    }

    int[] cut(int from) {
        int[] tail = Arrays.copyOfRange(items, from, size);
        size = from;
        return tail;
    }

    int[] popArray() {
        int length = pop();
        return cut(size - length);
    }
}
