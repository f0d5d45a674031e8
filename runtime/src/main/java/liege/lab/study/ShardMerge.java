package liege.lab.study;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shards of a run, joined into what one machine would have found.
 *
 * @param first shard 1, which tells what was played
 * @param lacking a file that has no statistics, if any
 */
public record ShardMerge(Study study, ShardFile first, Optional<Path> lacking) {
    private static final int MOST_NAMED = 12;

    /** Reads one file at a time. Refuses shards that are missing, doubled, unfinished or from different runs. */
    public static ShardMerge of(List<Path> files) throws IOException {
        ShardFile model = ShardFile.read(files.get(0));
        Study study = new Study(model.games(), new WinCounts(model.counts().seats()), Statistics.empty());
        Map<Integer, Path> found = new TreeMap<>();
        ShardFile first = model;
        Path lacking = null;
        for (Path file : files) {
            ShardFile part = found.isEmpty() ? model : ShardFile.read(file);
            String difference = difference(model, part);
            if (difference != null) {
                throw new IOException(file + " and " + files.get(0) + " are not shards of one run: " + difference);
            }
            Path twin = found.put(part.index(), file);
            if (twin != null) {
                throw new IOException("shard " + part.shard() + " is given twice: " + twin + " and " + file);
            } else if (part.counts().games() != part.shard().size(part.games())) {
                throw new IOException(file + " is unfinished: shard " + part.shard() + " was stopped after "
                        + part.counts().games() + " of its " + part.shard().size(part.games())
                        + " games; play it again");
            }
            study.counts().add(part.counts());
            if (part.statistics() == null) {
                lacking = file;
            } else {
                study.statistics().add(part.statistics());
            }
            first = part.index() == 1 ? part : first;
        }
        requireAll(found, model.count());
        return new ShardMerge(study, first, Optional.ofNullable(lacking));
    }

    private static void requireAll(Map<Integer, Path> found, int count) throws IOException {
        int missing = count - found.size();
        if (missing > 0) {
            List<String> named = IntStream.rangeClosed(1, count)
                    .filter(index -> !found.containsKey(index))
                    .limit(MOST_NAMED)
                    .mapToObj(index -> index + "/" + count)
                    .toList();
            throw new IOException((missing == 1 ? "shard " : "shards ")
                    + String.join(", ", named)
                    + (missing > named.size() ? " and " + (missing - named.size()) + " more" : "")
                    + (missing == 1 ? " is missing" : " are missing"));
        }
    }

    private static @Nullable String difference(ShardFile model, ShardFile part) {
        List<Map.Entry<String, Function<ShardFile, Object>>> facts = List.of(
                Map.entry("the number of shards", ShardFile::count),
                Map.entry("the number of games", ShardFile::games),
                Map.entry("the seed", each -> each.plan().seed()),
                Map.entry("the scenario", ShardFile::scenario),
                Map.entry("the choice of bots", each -> each.plan().bots()));
        for (Map.Entry<String, Function<ShardFile, Object>> fact : facts) {
            Function<ShardFile, Object> of = fact.getValue();
            if (!of.apply(part).equals(of.apply(model))) {
                return fact.getKey() + " is " + of.apply(part) + " in one and " + of.apply(model) + " in the other";
            }
        }
        if (part.digest().equals(model.digest())) {
            return null;
        }
        return part.plan().changes().equals(model.plan().changes())
                ? "they were played with different modules, or different versions of the module or of Liege"
                : "the options and settings are " + part.plan().changes() + " in one and "
                        + model.plan().changes() + " in the other";
    }
}
