package liege.seat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.LineDetail;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/**
 * A log as an outline, with what its reader has opened and shut. At first all is open but the older of the outermost
 * headings, and the parts of numbers that were not rolled.
 */
public final class FoldedLog {
    /** What has just happened may lie under the heading before the last. */
    private static final int OPEN_AT_FIRST = 2;

    private final Map<Integer, Boolean> chosen = new HashMap<>();
    private List<View.Line> lines = List.of();

    /**
     * A line that shows.
     *
     * @param index its place in the whole log
     * @param seats for each heading that it stands under, the seat whose it is or an empty text
     * @param folds whether it has lines or parts to open and shut
     */
    public record Row(int index, View.Line line, List<String> seats, boolean folds, boolean open) {}

    /** Goes on with a longer or shorter log. Choices about the lines that have gone are forgotten. */
    public void show(List<View.Line> log) {
        List<View.Line> before = lines;
        chosen.keySet().removeIf(index -> index >= log.size() || !log.get(index).equals(before.get(index)));
        lines = log;
    }

    public void set(Row row, boolean open) {
        if (row.folds() && row.index() < lines.size()) {
            chosen.put(row.index(), open);
        }
    }

    public List<Row> rows() {
        int[] outermost = IntStream.range(0, lines.size())
                .filter(index -> detail(index).heading() && detail(index).depth() == 0)
                .toArray();
        int recent = outermost.length <= OPEN_AT_FIRST ? 0 : outermost[outermost.length - OPEN_AT_FIRST];
        List<Row> rows = new ArrayList<>();
        List<String> seats = List.of();
        int shutAt = Integer.MAX_VALUE;
        for (int index = 0; index < lines.size(); index++) {
            LineDetail detail = detail(index);
            if (detail.depth() > shutAt) {
                continue;
            }
            seats = seats.subList(0, Math.min(seats.size(), Math.max(0, detail.depth())));
            boolean heads = detail.heading()
                    && index + 1 < lines.size()
                    && detail(index + 1).depth() > detail.depth();
            boolean folds = heads || (!detail.parts().isEmpty() && detail.dice().isEmpty());
            boolean usual = heads ? detail.depth() > 0 || index >= recent : !folds;
            boolean open = chosen.getOrDefault(index, usual);
            rows.add(new Row(index, lines.get(index), seats, folds, open));
            shutAt = heads && !open ? detail.depth() : Integer.MAX_VALUE;
            seats = heads ? with(seats, detail.seat()) : seats;
        }
        return rows;
    }

    private static List<String> with(List<String> seats, @Nullable String seat) {
        return Stream.concat(seats.stream(), Stream.of(seat == null ? "" : seat))
                .toList();
    }

    private LineDetail detail(int index) {
        return lines.get(index).detail();
    }
}
