package liege.lab.report;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import liege.lab.report.Chart.Anchor;
import liege.lab.report.Chart.Box;
import liege.lab.report.Chart.Dot;
import liege.lab.report.Chart.Label;
import liege.lab.report.Chart.Mark;
import liege.lab.study.Estimate;

/** Lays out the kinds of chart that reports have. */
final class Plots {
    private static final int LEFT = 48;
    private static final int TOP = 10;
    private static final int BELOW = 42;
    private static final int NAMES = 104;
    private static final int LONGEST_NAME = 14;
    private static final int[] DASHES = {0, 7, 2};

    /** One line of a chart. A point whose interval has a width gets a whisker. */
    record Series(String name, String colour, List<Estimate> points) {}

    /** Round numbers that span some values. */
    private record Scale(double low, double high, double step) {
        static Scale of(double least, double most, int steps) {
            double step = round(most > least ? (most - least) / steps : 1);
            double low = Math.floor(least / step) * step;
            return new Scale(low, Math.max(low + step, Math.ceil(most / step) * step), step);
        }

        double share(double value) {
            return (value - low) / (high - low);
        }

        double[] ticks() {
            return IntStream.rangeClosed(0, (int) Math.round((high - low) / step))
                    .mapToDouble(tick -> low + tick * step)
                    .toArray();
        }
    }

    private final List<Mark> marks = new ArrayList<>();
    private final int width;
    private final int height;
    private final double right;
    private final Scale up;

    private Plots(int width, int height, int margin, Scale up, DoubleFunction<String> tick, String across) {
        this.width = width;
        this.height = height;
        this.up = up;
        right = width - margin;
        for (double value : up.ticks()) {
            marks.add(Chart.line(LEFT, y(value), right, y(value), 1, Chart.GRID));
            marks.add(new Label(LEFT - 8, y(value) + 4, Anchor.END, tick.apply(value), Chart.QUIET));
        }
        marks.add(new Label(x(0.5), height - 5, Anchor.MIDDLE, across, Chart.QUIET));
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is no smaller. */
    private static double round(double step) {
        double unit = StrictMath.pow(10, Math.floor(StrictMath.log10(step)));
        return DoubleStream.of(1, 2, 5)
                .map(times -> times * unit)
                .filter(each -> each >= step)
                .findFirst()
                .orElse(10 * unit);
    }

    private double x(double share) {
        return LEFT + share * (right - LEFT);
    }

    private double y(double value) {
        return height - BELOW - up.share(value) * (height - BELOW - TOP);
    }

    private void below(double share, String text) {
        marks.add(new Label(x(share), height - BELOW + 17, Anchor.MIDDLE, text, Chart.QUIET));
    }

    /** A share of the games as a bar, with its interval as a whisker. */
    static Chart bar(Estimate share, String colour) {
        int width = 240;
        List<Mark> marks = new ArrayList<>(
                List.of(new Box(0, 2, width, 14, Chart.GRID), new Box(0, 2, width * share.value(), 14, colour)));
        if (share.high() > share.low()) {
            whisker(marks, width * share.low(), width * share.high());
        }
        return new Chart("", width, 18, marks);
    }

    /** A difference against a line at nought, on a scale that reaches so far each way. */
    static Chart difference(Estimate difference, double reach) {
        int half = 70;
        DoubleFunction<Double> x = value -> half + (half - 4) * Math.max(-1, Math.min(1, value / reach));
        List<Mark> marks = new ArrayList<>(
                List.of(Chart.line(0, 9, 2 * half, 9, 1, Chart.GRID), Chart.line(half, 0, half, 18, 1, Chart.QUIET)));
        whisker(marks, x.apply(difference.low()), x.apply(difference.high()));
        marks.add(new Dot(x.apply(difference.value()), 9, 3.5, Chart.ACCENT));
        return new Chart("", 2 * half, 18, marks);
    }

    private static void whisker(List<Mark> marks, double from, double to) {
        marks.add(Chart.line(from, 9, to, 9, 1.5, Chart.INK));
        DoubleStream.of(from, to).forEach(x -> marks.add(Chart.line(x, 5, x, 13, 1.5, Chart.INK)));
    }

    /** The share of the games in each range of lengths. There must be some. */
    static Chart histogram(Map<Integer, Long> counts, ReportLanguage voice, String across) {
        DoubleSummaryStatistics range =
                counts.keySet().stream().mapToDouble(key -> key).summaryStatistics();
        // No narrower than the lengths were rounded to.
        double bin = Math.max(
                round(Math.max(1, (range.getMax() - range.getMin()) / 48)),
                StrictMath.pow(10, Math.floor(StrictMath.log10(Math.max(1, range.getMax()))) - 2));
        Scale along = Scale.of(range.getMin() - (range.getMin() > 0 && bin == 1 ? 1 : 0), range.getMax() + bin, 8);
        along = along.step() >= bin ? along : new Scale(along.low(), along.high(), bin);
        double total = counts.values().stream().mapToLong(count -> count).sum();
        double start = Math.floor(along.low() / bin) * bin;
        double[] shares = new double[(int) Math.ceil((along.high() - start) / bin)];
        counts.forEach((length, count) -> shares[(int) ((length - start) / bin)] += 100 * count / total);
        Scale up = Scale.of(0, DoubleStream.of(shares).max().orElse(1), 4);
        Plots plot = new Plots(760, 210, 24, up, value -> voice.number(value) + "%", across);
        for (int index = 0; index < shares.length; index++) {
            // A bar for one length stands over its number.
            double from = start + index * bin - (bin == 1 ? 0.5 : 0);
            double left = plot.x(along.share(from));
            double top = plot.y(shares[index]);
            if (shares[index] > 0) {
                double wide = plot.x(along.share(from + bin)) - left;
                plot.marks.add(new Box(
                        left + 0.5,
                        Math.min(top, plot.y(0) - 1),
                        wide - 1,
                        Math.max(1, plot.y(0) - top),
                        Chart.ACCENT));
            }
        }
        for (double tick : along.ticks()) {
            plot.below(along.share(tick), voice.number(tick));
        }
        return plot.chart("");
    }

    /**
     * Lines that are named at their ends, so that colour is not the only way to tell them apart.
     *
     * @param at where each point is along the bottom, from 0 to 1
     * @param labels what is written there; may be empty
     */
    static Chart lines(
            String title,
            boolean wide,
            List<Series> all,
            double[] at,
            List<String> labels,
            DoubleFunction<String> tick,
            String across) {
        DoubleSummaryStatistics range = all.stream()
                .flatMap(series -> series.points().stream())
                .flatMapToDouble(point -> DoubleStream.of(0, point.low(), point.high()))
                .summaryStatistics();
        boolean named = all.stream().anyMatch(series -> !series.name().isEmpty());
        Plots plot = new Plots(
                wide ? 760 : 430,
                wide ? 300 : 210,
                named ? NAMES : 24,
                Scale.of(range.getMin(), range.getMax(), 5),
                tick,
                across);
        double free = 0;
        for (int point = 0; point < at.length; point++) {
            String label = shortened(labels.get(point));
            double half = 4.0 * label.length();
            if (!label.isEmpty() && plot.x(at[point]) - half >= free) {
                plot.below(at[point], label);
                free = plot.x(at[point]) + half;
            }
        }
        for (int index = 0; index < all.size(); index++) {
            plot.draw(all.get(index), at, DASHES[index % DASHES.length], 3 * (index - (all.size() - 1) / 2.0));
        }
        if (named) {
            plot.name(all);
        }
        return plot.chart(title);
    }

    /** Whiskers are set a little aside, so that those of several lines do not hide each other. */
    private void draw(Series series, double[] at, int dash, double aside) {
        List<Point2D> points = new ArrayList<>();
        for (int index = 0; index < at.length; index++) {
            Estimate point = series.points().get(index);
            boolean unsure = point.high() > point.low();
            double x = x(at[index]) + (unsure ? aside : 0);
            points.add(new Point2D.Double(x, y(point.value())));
            if (unsure) {
                marks.add(Chart.line(x, y(point.low()), x, y(point.high()), 1.2, series.colour()));
                marks.add(new Dot(x, y(point.value()), 3.2, series.colour()));
            }
        }
        marks.add(new Chart.Line(points, 2, dash, series.colour()));
    }

    private void name(List<Series> all) {
        double ceiling = height - BELOW + 4;
        for (Series series :
                all.stream().sorted(Comparator.comparingDouble(Plots::last)).toList()) {
            ceiling = Math.min(ceiling, y(last(series)) + 4);
            marks.add(new Label(0, ceiling, Anchor.START, shortened(series.name()), series.colour()));
            ceiling -= Chart.TEXT_SIZE + 2;
        }
        double down = Math.max(0, -ceiling - 2);
        List<Mark> names = marks.subList(marks.size() - all.size(), marks.size());
        List<Label> placed = names.stream().map(Label.class::cast).toList();
        names.clear();
        for (Label label : placed) {
            marks.add(new Dot(right + 11, label.y() + down - 4, 3.5, label.colour()));
            marks.add(new Label(right + 19, label.y() + down, Anchor.START, label.text(), Chart.INK));
        }
    }

    private static double last(Series series) {
        return series.points().get(series.points().size() - 1).value();
    }

    private static String shortened(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
    }

    private Chart chart(String title) {
        return new Chart(title, width, height, List.copyOf(marks));
    }
}
