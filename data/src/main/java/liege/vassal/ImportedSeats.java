package liege.vassal;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;

/** The seats that a module's sides become. A module without sides gets two. */
final class ImportedSeats {
    private static final int MOST = 31;
    private static final Pattern REFEREE = Pattern.compile(
            "(?iu)[\\W_]*(solo|solit[aá]i?r[eio]+|solitär|referee|umpire|moderator|judge|[aá]rbitr[eo]|gm|game ?master|both( sides)?)"
                    + "([\\W_]+(play|player|game|mode|side))?[\\W_]*");
    private static final Pattern ONLOOKER = Pattern.compile("(?i)\\W*(observer|spectator)s?\\W*");

    private final Map<String, String> bySide = new LinkedHashMap<>();
    private final ImportAccount ledger;

    ImportedSeats(BuildElement module, ImportAccount ledger) {
        this.ledger = ledger;
        UniqueIds ids = new UniqueIds("table", "my", "draw", "all", "nobody", "owner");
        List<String> sides = module.all("PlayerRoster").stream()
                .flatMap(roster -> roster.take().children("entry").stream())
                .map(entry -> EncodedValues.name(entry.take().text()))
                .filter(side -> !side.isEmpty())
                .distinct()
                .toList();
        if (sides.isEmpty()) {
            sides = module.all("PrivateMap", "PlayerHand").stream()
                    .flatMap(map -> sides(map).stream())
                    .distinct()
                    .toList();
        }
        for (String side : sides.isEmpty() ? List.of("Player 1", "Player 2") : sides) {
            if (bySide.size() < MOST) {
                bySide.put(side, ids.take(side, "seat"));
            } else {
                ledger.skip("side", "a module has at most " + MOST + " seats", side);
            }
        }
    }

    private static List<String> sides(BuildElement map) {
        return EncodedList.array(map.get("side")).stream()
                .map(EncodedValues::name)
                .filter(side -> !side.isEmpty())
                .toList();
    }

    Optional<String> of(String side) {
        return Optional.ofNullable(bySide.get(EncodedValues.name(side)));
    }

    /** The seat that alone sees a map, unless all do. */
    Optional<String> owner(BuildElement map) {
        if (!map.is("PrivateMap", "PlayerHand")) {
            return Optional.empty();
        }
        List<String> owners = sides(map).stream()
                .filter(bySide::containsKey)
                .sorted(Comparator.comparing(this::isOptional))
                .toList();
        if (map.flag("visible") || owners.isEmpty()) {
            ledger.skip(
                    "private map, in part", "it is open to view or has no side, so anybody may use it", map.where());
            return Optional.empty();
        }
        if (owners.stream().skip(1).anyMatch(side -> !seesAll(side))) {
            ledger.skip("private map, in part", "only the first of its sides sees it", map.where());
        }
        return of(owners.get(0));
    }

    /** VASSAL knows such a side only by its name, and by its being let into everything. */
    private boolean seesAll(String side) {
        return isOptional(side) && REFEREE.matcher(side).matches();
    }

    private boolean isOptional(String side) {
        return isSpare(side) && !bySide.keySet().stream().allMatch(ImportedSeats::isSpare);
    }

    private static boolean isSpare(String side) {
        return REFEREE.matcher(side).matches() || ONLOOKER.matcher(side).matches();
    }

    /** The table's section on seats. */
    YamlWriter optional() {
        YamlWriter seats = new YamlWriter();
        bySide.forEach((side, id) -> {
            if (isOptional(side)) {
                seats.entry(id, new YamlWriter().put("sees-all", seesAll(side), false));
            }
        });
        return seats;
    }

    YamlWriter yaml() {
        YamlWriter seats = new YamlWriter();
        bySide.forEach((side, id) -> seats.put(id, new YamlWriter().put("name", side)));
        return seats;
    }
}
