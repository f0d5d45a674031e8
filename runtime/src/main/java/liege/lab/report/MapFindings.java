package liege.lab.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import liege.lab.report.Chart.Anchor;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Picture;
import liege.lab.report.Report.Text;
import liege.lab.study.Statistics;
import liege.lab.study.Statistics.Sum;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Space;
import liege.table.Art;
import liege.table.HeatMap;

/** What a report says of spaces. */
final class MapFindings {
    private static final int BUSIEST = 5;
    private static final int MOST_OPEN = 60;
    private static final int CROWD = 120;
    private static final int MOST_MAPS = 12;
    private static final int KEY_STEPS = 30;
    private static final int KEY_STEP = 5;

    private final ReportLanguage voice;
    private final int games;
    private final Statistics statistics;
    private final List<GameMap> maps;
    private final Map<String, Integer> numbers = new HashMap<>();

    MapFindings(PlayersSection cast, Module module, int games, Statistics statistics) {
        this.voice = cast.voice;
        this.games = games;
        this.statistics = statistics;
        maps = module.maps().stream()
                .filter(map -> !map.spaces().isEmpty())
                .map(cast.words::map)
                .toList();
        module.spaces().forEach(space -> numbers.put(space.id(), numbers.size()));
    }

    private ToLongFunction<Space> count(Sum sum) {
        return space -> statistics.get(sum, numbers.getOrDefault(space.id(), 0));
    }

    private long most(GameMap map, Sum sum) {
        return map.spaces().stream().mapToLong(count(sum)).max().orElse(0);
    }

    /** Where pieces only ever arrive, that is their movement; and where no rule counts fights, losses stand in. */
    List<Block> heat(Art art) {
        List<Block> blocks = new ArrayList<>();
        for (GameMap map : maps.subList(0, Math.min(maps.size(), MOST_MAPS))) {
            List<Picture> pictures = new ArrayList<>();
            if (most(map, Sum.MOVES) > 0) {
                pictures.add(picture(map, art, Sum.MOVES, voice.say("Movement: pieces that moved in")));
            } else if (most(map, Sum.ARRIVALS) > 0) {
                pictures.add(picture(map, art, Sum.ARRIVALS, voice.say("Movement: pieces that were placed")));
            }
            if (most(map, Sum.FIGHTS) > 0) {
                pictures.add(picture(map, art, Sum.FIGHTS, voice.say("Fighting: battles, attacks and sieges")));
            } else if (most(map, Sum.LOSSES) > 0) {
                pictures.add(picture(map, art, Sum.LOSSES, voice.say("Fighting: pieces that left the map")));
            }
            if (!pictures.isEmpty()) {
                if (maps.size() > 1) {
                    blocks.add(Text.heading(map.name()));
                }
                blocks.add(new Report.Pictures(pictures));
            }
        }
        return blocks;
    }

    private Picture picture(GameMap map, Art art, Sum sum, String title) {
        ToLongFunction<Space> count = count(sum);
        List<Chart.Mark> key = new ArrayList<>(List.of(new Chart.Label(0, 13, Anchor.START, "0", Chart.QUIET)));
        for (int step = 0; step < KEY_STEPS; step++) {
            key.add(new Chart.Box(
                    14 + step * KEY_STEP,
                    4,
                    KEY_STEP + 0.6,
                    10,
                    PlayersSection.hex(HeatMap.colour(step / (KEY_STEPS - 1.0)))));
        }
        String most = voice.say("{0} a game", voice.number((double) most(map, sum) / games));
        key.add(new Chart.Label(22 + KEY_STEPS * KEY_STEP, 13, Anchor.START, most, Chart.QUIET));
        String busiest = map.spaces().stream()
                .filter(space -> count.applyAsLong(space) > 0)
                .sorted(Comparator.comparingLong(count).reversed())
                .limit(BUSIEST)
                .map(space -> space.name() + " (" + voice.number((double) count.applyAsLong(space) / games) + ")")
                .collect(Collectors.joining(", "));
        return new Picture(
                title,
                HeatMap.of(map, art, count),
                map.spaces().size() > CROWD || map.width() > 2 * map.height(),
                new Chart("", 300, 18, key),
                voice.say("Most: {0}.", busiest));
    }

    List<Block> unvisited() {
        if (maps.isEmpty()) {
            return List.of();
        }
        List<String> names = maps.stream()
                .flatMap(map -> map.spaces().stream())
                .filter(space -> count(Sum.ARRIVALS).applyAsLong(space) == 0)
                .map(Space::name)
                .toList();
        Text list = Text.plain(
                names.isEmpty() ? voice.say("Every space held a piece at some time.") : String.join(", ", names));
        return List.of(
                Text.heading(voice.say("Spaces where no piece ever stood")),
                names.size() > MOST_OPEN
                        ? new Report.Fold(voice.say("{0} spaces", voice.whole(names.size())), List.of(list))
                        : list);
    }
}
