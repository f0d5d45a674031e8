package liege.lab.study;

/** A measured value with its 95% interval. */
public record Estimate(double value, double low, double high) {
    private static final double Z = 1.959963984540054;

    /** A share of the games, with Wilson's interval, which holds for few games and for shares near 0 or 1 too. */
    public static Estimate share(double count, long of) {
        if (of == 0) {
            return new Estimate(0, 0, 1);
        }
        double size = of + Z * Z;
        double middle = (count + Z * Z / 2) / size;
        double reach = Z * Math.sqrt(count * (of - count) / of + Z * Z / 4) / size;
        return new Estimate(count / of, Math.max(0, middle - reach), Math.min(1, middle + reach));
    }

    /** The change in a share over pairs of games, with Agresti and Min's interval. */
    static Estimate pairedShare(long gained, long lost, long pairs) {
        double size = pairs + 2.0;
        double net = (double) gained - lost;
        double error = Math.sqrt(gained + lost + 1 - net * net / size) / size;
        return new Estimate(
                pairs == 0 ? 0 : net / pairs,
                Math.max(-1, net / size - Z * error),
                Math.min(1, net / size + Z * error));
    }

    /** By the normal approximation. */
    public static Estimate around(double value, double standardError) {
        return new Estimate(value, value - Z * standardError, value + Z * standardError);
    }

    public boolean excludes(double other) {
        return other < low || other > high;
    }

    /**
     * The exact chance that a fair coin splits at least this unevenly, either way. For wins over pairs of games that is
     * McNemar's test.
     */
    static double signTest(long up, long down) {
        long tosses = up + down;
        long fewer = Math.min(up, down);
        double logLargest = -tosses * StrictMath.log(2);
        for (long k = 1; k <= fewer; k++) {
            logLargest += StrictMath.log((double) (tosses - k + 1) / k);
        }
        double sum = 0;
        double term = 1;
        for (long k = fewer; k >= 0 && term > 1e-18; k--) {
            sum += term;
            term *= (double) k / (tosses - k + 1);
        }
        return Math.min(1, 2 * sum * StrictMath.exp(logLargest));
    }
}
