package liege.host;

/** Lets something happen so many times at once, and from then on at a steady rate. */
public final class RateLimit {
    private final int most;
    private final double aSecond;
    private double left;
    private long counted = System.nanoTime();

    public RateLimit(int most, double aSecond) {
        this.most = most;
        this.aSecond = aSecond;
        left = most;
    }

    public synchronized boolean take() {
        long now = System.nanoTime();
        left = Math.min(most, left + (now - counted) / 1e9 * aSecond);
        counted = now;
        if (left < 1) {
            return false;
        }
        left--;
        return true;
    }
}
