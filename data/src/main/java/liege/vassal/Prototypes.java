package liege.vassal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.PieceDefinition;
import liege.vassal.encoding.TraitUse;

/** A module's prototypes, and pieces with theirs written out. */
final class Prototypes {
    private static final int DEEPEST = 40;

    private static final int MOST_IN_ALL = 2_000_000;
    private static final long MOST_FILLED_IN = 10_000_000;

    private final Map<String, List<TraitUse>> byName = new HashMap<>();
    private final Map<String, List<TraitUse>> byType = new HashMap<>();
    private final ImportAccount ledger;
    final PieceDefinition definitions = new PieceDefinition();
    private final Map<String, Long> sizes = new HashMap<>();
    private int written;
    private long filledIn;

    Prototypes(BuildElement module, ImportAccount ledger) {
        this.ledger = ledger;
        for (BuildElement element : module.all("PrototypeDefinition")) {
            String where = "prototype " + element.take().name();
            List<TraitUse> uses =
                    definitions.read(element.text(), EncodedValues.name(element.name(), "prototype"), where);
            if (uses.isEmpty() && !element.text().isBlank()) {
                ledger.skip("prototype", "its definition cannot be read", where);
            }
            ledger.count(uses);
            byName.put(element.get("name"), uses);
            uses.forEach(use -> byType.computeIfAbsent(use.type(), unused -> new ArrayList<>())
                    .add(use));
        }
    }

    /** Refuses at once the pieces that would take long to be found too many. */
    void weigh(Collection<List<TraitUse>> pieces) {
        if (pieces.stream().mapToLong(uses -> size(uses, 0)).sum() > MOST_IN_ALL) {
            throw new ImportTooLarge("its prototypes expand to too many traits, more than " + MOST_IN_ALL);
        }
    }

    private long size(List<TraitUse> uses, int depth) {
        long size = uses.size();
        for (TraitUse use : uses) {
            String name = use.text(1);
            if (use.is("prototype") && depth <= DEEPEST) {
                // One that contains itself finds this nothing.
                if (sizes.putIfAbsent(name, 0L) == null) {
                    sizes.put(name, size(byName.getOrDefault(name, List.of()), depth + 1));
                }
                size += sizes.getOrDefault(name, 0L);
            }
        }
        return Math.min(size, MOST_IN_ALL + 1L);
    }

    /** A saved piece has its prototypes written out. This gives each trait the name of one that has it, so that kinds can share them. */
    VassalPiece traced(VassalPiece saved) {
        List<TraitUse> uses = new ArrayList<>();
        String last = "";
        for (TraitUse use : saved.uses) {
            List<TraitUse> sources = byType.getOrDefault(use.type(), List.of());
            String before = last;
            TraitUse source = sources.stream()
                    .filter(each -> each.origin().equals(before))
                    .findFirst()
                    .orElse(sources.isEmpty() ? use : sources.get(0));
            uses.add(use.like(source, false));
            last = source.origin();
        }
        return new VassalPiece(uses);
    }

    List<TraitUse> expand(List<TraitUse> uses) {
        List<TraitUse> all = new ArrayList<>();
        expand(uses, Map.of(), new ArrayDeque<>(), all, new int[1]);
        return all;
    }

    private void expand(
            List<TraitUse> uses, Map<String, String> parameters, Deque<String> within, List<TraitUse> all, int[] seen) {
        for (TraitUse plain : uses) {
            if (++seen[0] > PieceDefinition.MOST_IN_A_PIECE || ++written > MOST_IN_ALL) {
                throw new ImportTooLarge("its prototypes expand to too many traits, at " + plain.site().where);
            }
            TraitUse use = plain.given(parameters);
            filledIn += use.equals(plain) ? 0 : use.type().length();
            if (filledIn > MOST_FILLED_IN) {
                throw new ImportTooLarge(
                        "its prototypes' parameters expand to too much text, at " + plain.site().where);
            }
            if (use.is("piece") && !within.isEmpty()) {
                ledger.carry(use);
            } else if (!use.is("prototype")) {
                all.add(use);
            } else if (!byName.containsKey(use.text(1))) {
                ledger.drop(use, "it names a prototype that the module lacks");
            } else if (within.size() > DEEPEST) {
                ledger.drop(use, "its prototypes are nested more than " + DEEPEST + " deep");
            } else if (within.contains(use.text(1))) {
                ledger.drop(use, "the prototype contains itself");
            } else {
                ledger.carry(use);
                within.push(use.text(1));
                expand(byName.getOrDefault(use.text(1), List.of()), parameters(use, parameters), within, all, seen);
                within.pop();
            }
        }
    }

    private static Map<String, String> parameters(TraitUse use, Map<String, String> outer) {
        Map<String, String> all = new LinkedHashMap<>(outer);
        for (String pair : EncodedList.array(use.text(2))) {
            EncodedList parts = EncodedList.of(pair, '=');
            all.put(parts.text(0), parts.text(1));
        }
        return all;
    }
}
