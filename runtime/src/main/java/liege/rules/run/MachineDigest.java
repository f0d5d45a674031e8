package liege.rules.run;

/** Numbers that are almost surely others for other positions, by which a search knows one that it has met. */
public final class MachineDigest {
    private MachineDigest() {}

    /** Of the variables, the places where the rules wait, and some more numbers. */
    public static long of(Machine machine, int[] more) {
        long digest = mixed(mixed(1, more, more.length), machine.cells, machine.cells.length);
        for (int[] array : machine.arrays) {
            digest = mixed(digest, array, array.length);
        }
        for (Fiber fiber : machine.fibers.all) {
            digest = mixed(digest, fiber.stack.items, fiber.stack.size);
        }
        return digest;
    }

    public static long mix(long digest, int value) {
        return Long.rotateLeft(digest * 0x9e3779b97f4a7c15L, 29) + value;
    }

    private static long mixed(long digest, int[] numbers, int count) {
        long mixed = digest + count;
        for (int at = 0; at < count; at++) {
            mixed = mix(mixed, numbers[at]);
        }
        return mix(mixed, 0);
    }
}
