package liege.lab.study;

/** One share of a run, from 1. It takes every so many games, so that all shards take about as long. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException("shards count from 1/N to N/N");
        }
    }

    /** How many of a run's games are its own. */
    public int size(int games) {
        return games < index ? 0 : (games - index) / count + 1;
    }

    /** The number in the run of one of its own games, which count from 0. */
    int game(int own) {
        return index + own * count;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
