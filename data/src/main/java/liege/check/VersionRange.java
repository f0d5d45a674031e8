package liege.check;

import java.util.Arrays;
import java.util.stream.Stream;

/** The versions that an add-on fits: {@code 1.2}, {@code 1.2..1.5} or {@code 1.2..}. An end takes in all that start with it. */
record VersionRange(String text) {
    boolean contains(String version) {
        String[] ends = text.split("\\.\\.", -1);
        String last = ends[ends.length - 1];
        return compare(version, ends[0]) >= 0 && (last.isEmpty() || compare(version, last) <= 0);
    }

    private static int compare(String version, String end) {
        int[] bound = numbers(end);
        return Arrays.compare(Arrays.copyOf(numbers(version), bound.length), bound);
    }

    private static int[] numbers(String version) {
        return Stream.of(version.split("-", 2)[0].split("\\."))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
