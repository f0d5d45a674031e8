package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;

/** Mappings as rules hold them. A key or a value that is an int is kept in an array of one. */
public final class MappingOps {
    private MappingOps() {}

    /** The keys and values, one after the other, as each is held by itself. */
    static List<Object> parts(int[] mapping, Type.MapOf type) {
        List<Object> boxed = ListOps.unpack(mapping, true);
        return IntStream.range(0, boxed.size())
                .mapToObj(i -> type.part(i).isArray() ? boxed.get(i) : (Object) ((int[]) boxed.get(i))[0])
                .toList();
    }

    /** Where a key's value stands, or -1. */
    private static int find(int[] mapping, int[] key, Machine machine) {
        machine.spend(mapping.length / 4);
        for (int at = 0; at < mapping.length; at = ListOps.afterArray(mapping, ListOps.afterArray(mapping, at))) {
            if (Arrays.equals(mapping, at + 1, ListOps.afterArray(mapping, at), key, 0, key.length)) {
                return ListOps.afterArray(mapping, at);
            }
        }
        return -1;
    }

    public static int[] valueAt(int[] mapping, int[] key, Machine machine) {
        int at = find(mapping, key, machine);
        if (at < 0) {
            throw new RuleFault(say("this mapping has no such key; get(key, otherwise) gives a value all the same"));
        }
        return ListOps.arrayAt(mapping, at, machine);
    }

    public static int[] valueOr(int[] mapping, int[] key, int[] otherwise, Machine machine) {
        int at = find(mapping, key, machine);
        return at < 0 ? otherwise : ListOps.arrayAt(mapping, at, machine);
    }

    public static int[] withEntry(int[] mapping, int[] key, int[] value, Machine machine) {
        int at = find(mapping, key, machine);
        return at < 0
                ? ListOps.joined(mapping, ListOps.pack(List.of(key, value)), machine)
                : spliced(mapping, at, ListOps.afterArray(mapping, at), ListOps.pack(List.of(value)), machine);
    }

    public static int[] withoutKey(int[] mapping, int[] key, Machine machine) {
        int at = find(mapping, key, machine);
        return at < 0
                ? mapping
                : spliced(mapping, at - key.length - 1, ListOps.afterArray(mapping, at), Machine.EMPTY, machine);
    }

    private static int[] spliced(int[] mapping, int from, int to, int[] middle, Machine machine) {
        return ListOps.joined(
                ListOps.joined(Arrays.copyOf(mapping, from), middle, machine),
                Arrays.copyOfRange(mapping, to, mapping.length),
                machine);
    }

    /** The list of its keys, from 0, or of its values, from 1. */
    public static int[] alternate(int[] mapping, int first, int areArrays, Machine machine) {
        machine.allocate(mapping.length);
        IntStream.Builder list = IntStream.builder();
        for (int at = 0, i = 0; at < mapping.length; at = ListOps.afterArray(mapping, at), i++) {
            if (i % 2 == first) {
                Arrays.stream(mapping, at + 1 - areArrays, ListOps.afterArray(mapping, at))
                        .forEach(list);
            }
        }
        return list.build().toArray();
    }
}
