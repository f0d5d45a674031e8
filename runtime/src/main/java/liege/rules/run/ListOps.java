package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;

/** Lists as rules hold them: arrays that nobody changes. Their work is paid for out of the machine's budget. */
public final class ListOps {
    private ListOps() {}

    /** The list of these ints, or of these arrays. */
    public static int[] pack(List<?> items) {
        return items.stream()
                .flatMapToInt(item -> item instanceof int[] array
                        ? IntStream.concat(IntStream.of(array.length), IntStream.of(array))
                        : IntStream.of((Integer) item))
                .toArray();
    }

    public static List<Object> unpack(int[] list, boolean arrays) {
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < list.length; at = arrays ? afterArray(list, at) : at + 1) {
            items.add(arrays ? Arrays.copyOfRange(list, at + 1, afterArray(list, at)) : (Object) list[at]);
        }
        return items;
    }

    private static int position(int index, int length) {
        if (index < -length || index >= length) {
            throw new RuleFault(
                    length == 0
                            ? say("this list is empty")
                            : say("there is no item {0} in a list of {1}; the first is 0", index, length));
        }
        return index < 0 ? index + length : index;
    }

    private static List<Object> arrays(int[] list, Machine machine) {
        machine.spend(4 * list.length);
        return unpack(list, true);
    }

    public static int afterArray(int[] list, int at) {
        return at + 1 + list[at];
    }

    public static int[] arrayAt(int[] list, int at, Machine machine) {
        machine.allocate(list[at]);
        return Arrays.copyOfRange(list, at + 1, afterArray(list, at));
    }

    @Builtin("len([T]) -> int")
    public static int length(int[] list) {
        return list.length;
    }

    @Builtin("len([A]) -> int")
    public static int countArrays(int[] list, Machine machine) {
        machine.spend(4 * list.length);
        int count = 0;
        for (int at = 0; at < list.length; at = afterArray(list, at)) {
            count++;
        }
        return count;
    }

    @Builtin("len(text) -> int")
    public static int letters(int[] text) {
        return Math.max(0, text.length - 1);
    }

    @Builtin("[]([T], int) -> T")
    public static int item(int[] list, int index) {
        return list[position(index, list.length)];
    }

    @Builtin("[]([A], int) -> A")
    public static int[] arrayItem(int[] list, int index, Machine machine) {
        int at = 0;
        for (int before = position(index, countArrays(list, machine)); before > 0; before--) {
            at = afterArray(list, at);
        }
        return Arrays.copyOfRange(list, at + 1, afterArray(list, at));
    }

    public static int[] withItem(int[] list, int index, int item, Machine machine) {
        machine.allocate(list.length);
        int[] changed = list.clone();
        changed[position(index, list.length)] = item;
        return changed;
    }

    public static int[] withArrayItem(int[] list, int index, int[] item, Machine machine) {
        List<Object> items = arrays(list, machine);
        items.set(position(index, items.size()), item);
        int[] changed = pack(items);
        machine.allocate(changed.length);
        return changed;
    }

    @Builtin("[:]([T], int, int) -> [T]")
    public static int[] slice(int[] list, int from, int to, Machine machine) {
        machine.allocate(list.length);
        int start = bound(from, list.length);
        return Arrays.copyOfRange(list, start, Math.max(start, bound(to, list.length)));
    }

    @Builtin("[:]([A], int, int) -> [A]")
    public static int[] sliceArrays(int[] list, int from, int to, Machine machine) {
        List<Object> items = arrays(list, machine);
        int start = bound(from, items.size());
        return pack(items.subList(start, Math.max(start, bound(to, items.size()))));
    }

    public static int[] popped(int[] list, int index, Machine machine) {
        int at = position(index, list.length);
        return joined(slice(list, 0, at, machine), slice(list, at + 1, list.length, machine), machine);
    }

    public static int[] poppedArray(int[] list, int index, Machine machine) {
        List<Object> items = arrays(list, machine);
        items.remove(position(index, items.size()));
        return pack(items);
    }

    private static int bound(int index, int length) {
        return index < 0 ? Math.max(0, index + length) : Math.min(index, length);
    }

    public static int[] joined(int[] first, int[] second, Machine machine) {
        machine.allocate(first.length + second.length);
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    public static int[] repeated(int[] list, int times, Machine machine) {
        int length = (int) Math.min((long) list.length * Math.max(0, times), Integer.MAX_VALUE);
        machine.allocate(length);
        int[] all = new int[length];
        Arrays.setAll(all, at -> list[at % list.length]);
        return all;
    }

    public static boolean same(int[] a, int[] b, Machine machine) {
        machine.spend(a.length / 8);
        return Arrays.equals(a, b);
    }

    @Builtin("index([T], T?) -> int")
    public static int indexOf(int[] list, int item, Machine machine) {
        machine.spend(list.length / 4);
        return machine.lists.indexOf(list, item);
    }

    public static boolean contains(int[] list, int item, Machine machine) {
        machine.spend(list.length / 4);
        return machine.lists.contains(list, item);
    }

    @Builtin("index([A], A?) -> int")
    public static int indexOfArray(int[] list, int[] item, Machine machine) {
        machine.spend(4 * list.length);
        for (int at = 0, index = 0; at < list.length; at = afterArray(list, at), index++) {
            if (Arrays.equals(list, at + 1, afterArray(list, at), item, 0, item.length)) {
                return index;
            }
        }
        return -1;
    }

    @Builtin("count([T], T?) -> int")
    public static int count(int[] list, int item, Machine machine) {
        machine.spend(list.length / 4);
        int count = 0;
        for (int each : list) {
            count += each == item ? 1 : 0;
        }
        return count;
    }

    /** The list less the first such item, if it has one. */
    @Builtin("without([T], T?) -> [T]")
    public static int[] without(int[] list, int item, Machine machine) {
        int at = indexOf(list, item, machine);
        return at < 0 ? list : popped(list, at, machine);
    }

    @Builtin("without([A], A?) -> [A]")
    public static int[] withoutArray(int[] list, int[] item, Machine machine) {
        int at = indexOfArray(list, item, machine);
        return at < 0 ? list : poppedArray(list, at, machine);
    }

    @Builtin("range(int) -> [int]")
    public static int[] upTo(int end, Machine machine) {
        return range(0, end, machine);
    }

    @Builtin("range(int, int) -> [int]")
    public static int[] range(int start, int end, Machine machine) {
        machine.allocate((int) Math.max(0, Math.min((long) end - start, Integer.MAX_VALUE)));
        return IntStream.range(start, end).toArray();
    }

    @Builtin("sum([int]) -> int")
    public static int sum(int[] list, Machine machine) {
        machine.spend(list.length / 4);
        int sum = 0;
        for (int each : list) {
            sum = NumberOps.plus(sum, each);
        }
        return sum;
    }

    @Builtin("min([int]) -> int")
    public static int smallest(int[] list, Machine machine) {
        machine.spend(list.length / 4);
        int least = item(list, 0);
        for (int each : list) {
            least = Math.min(least, each);
        }
        return least;
    }

    @Builtin("max([int]) -> int")
    public static int largest(int[] list, Machine machine) {
        machine.spend(list.length / 4);
        int most = item(list, 0);
        for (int each : list) {
            most = Math.max(most, each);
        }
        return most;
    }

    @Builtin("any([bool]) -> bool")
    public static boolean any(int[] list, Machine machine) {
        return indexOf(list, 1, machine) >= 0;
    }

    @Builtin("all([bool]) -> bool")
    public static boolean all(int[] list, Machine machine) {
        return indexOf(list, 0, machine) < 0;
    }

    @Builtin("sorted([int]) -> [int]")
    public static int[] sorted(int[] list, Machine machine) {
        machine.allocate(list.length);
        machine.spend(4 * list.length);
        return IntStream.of(list).sorted().toArray();
    }

    @Builtin("reversed([T]) -> [T]")
    public static int[] reversed(int[] list, Machine machine) {
        machine.allocate(list.length);
        int[] back = new int[list.length];
        Arrays.setAll(back, at -> list[list.length - 1 - at]);
        return back;
    }

    /** The first of each item, in order. */
    @Builtin("distinct([T]) -> [T]")
    public static int[] distinct(int[] list, Machine machine) {
        int[] kept = new int[list.length];
        int count = 0;
        for (int at = 0; at < list.length; at++) {
            if (indexOf(list, list[at], machine) == at) {
                kept[count++] = list[at];
            }
        }
        return slice(kept, 0, count, machine);
    }
}
