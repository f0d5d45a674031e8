package liege.lab.report;

import java.util.Locale;
import liege.lab.study.Estimate;
import liege.text.Words;

/** A report's words and numbers in one language. */
public record ReportLanguage(String language) {
    public static final ReportLanguage ENGLISH = new ReportLanguage("en");

    private static final Words WORDS = Words.of(ReportLanguage.class);

    String say(String english, Object... values) {
        return WORDS.sayIn(Locale.forLanguageTag(language), english, values);
    }

    private String format(String pattern, Object value) {
        return String.format(Locale.forLanguageTag(language), pattern, value).replace('-', '−');
    }

    String whole(long number) {
        return format("%,d", number);
    }

    /** With about three figures, and no noughts after the point. */
    String number(double value) {
        double size = Math.abs(value);
        if (size >= 100 || Math.abs(value - Math.rint(value)) < 1e-9) {
            return whole(Math.round(value));
        }
        return format(size >= 10 ? "%.1f" : size >= 0.1 ? "%.2f" : "%.3f", value)
                .replaceAll("[.,]?0+$", "");
    }

    String percent(double share) {
        return format("%.1f%%", 100 * share);
    }

    String signed(double value) {
        return Math.abs(value) < 0.05 ? format("%.1f", 0.0) : format("%+,.1f", value);
    }

    String interval(Estimate share) {
        return say("{0} to {1}", percent(share.low()), percent(share.high()));
    }

    /** That of a difference, multiplied by a scale. */
    String interval(Estimate difference, double scale) {
        return say("{0} to {1}", signed(scale * difference.low()), signed(scale * difference.high()));
    }

    String chance(double p) {
        return p < 0.001 ? "< " + format("%.3f", 0.001) : format("%.3f", p);
    }
}
