package liege.vassal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import liege.vassal.encoding.TraitUse;

/** Keeps account of all that is not carried over, and of how each use of a trait has fared on the pieces that have it. */
final class ImportAccount {
    /** In a prototype that no piece has, these hold no logic, and need no entry beside the prototype's own. */
    private static final Set<String> PLAIN =
            Set.of("prototype", "mark", "locmsg", "basicName", "emb", "emb2", "label", "immob", "rotate", "obs");

    private static final class Fate {
        boolean somewhere;
        boolean lost;
        String flaw = "";
    }

    private final Map<String, Map<String, List<String>>> skipped = new TreeMap<>();
    private final Set<TraitUse.Site> counted = new LinkedHashSet<>();
    private final Map<TraitUse.Site, Fate> fates = new LinkedHashMap<>();

    void skip(String what, String why, String where) {
        skipped.computeIfAbsent(what, unused -> new LinkedHashMap<>())
                .computeIfAbsent(why, unused -> new ArrayList<>())
                .add(where);
    }

    /** These are written in a slot or a prototype, and so count towards the share that is carried over. */
    void count(List<TraitUse> uses) {
        uses.forEach(use -> counted.add(use.site()));
    }

    void carry(TraitUse use) {
        fate(use).somewhere = !fate(use).lost;
    }

    /** Not carried over, whatever has been said of it. */
    void lose(TraitUse use, String why) {
        Fate fate = fate(use);
        fate.flaw = fate.lost ? fate.flaw : why;
        fate.lost = true;
        fate.somewhere = false;
    }

    /** Carried over, with a flaw unless that is empty. */
    void carry(TraitUse use, String flaw) {
        carry(use);
        drop(use, flaw);
    }

    void drop(TraitUse use, String why) {
        Fate fate = fate(use);
        fate.flaw = fate.flaw.isEmpty() ? why : fate.flaw;
    }

    /** One use fares as another does, since their pieces are one kind. */
    void liken(TraitUse use, TraitUse model) {
        if (!use.site().equals(model.site())) {
            fates.putIfAbsent(use.site(), fate(model));
        }
    }

    private Fate fate(TraitUse use) {
        return fates.computeIfAbsent(use.site(), unused -> new Fate());
    }

    /** Enters the traits that were not carried over whole, and counts all by their id. */
    Map<String, ImportReport.Share> close() {
        Map<String, ImportReport.Share> shares = new TreeMap<>();
        for (TraitUse.Site site : counted) {
            Fate fate = fates.get(site);
            if (fate == null && site.id.equals("piece")) {
                skip("prototype", "no piece of the new module has it", site.where);
            } else if (fate == null && !PLAIN.contains(site.id)) {
                skip("trait " + site.id, "no piece has its prototype", site.where);
            }
            int whole = fate != null && fate.somewhere && fate.flaw.isEmpty() ? 1 : 0;
            int part = fate != null && fate.somewhere ? 1 - whole : 0;
            shares.merge(
                    site.id, new ImportReport.Share(1, whole, part, fate == null ? 1 : 0), ImportReport.Share::plus);
        }
        fates.forEach((site, fate) -> {
            if (!fate.flaw.isEmpty() && counted.contains(site)) {
                skip("trait " + site.id + (fate.somewhere ? ", in part" : ""), fate.flaw, site.where);
            } else if (!fate.flaw.isEmpty()) {
                skip("traits of an added kind", fate.flaw, site.where + " > " + site.id);
            }
        });
        return shares;
    }

    List<ImportReport.Skipped> skipped() {
        return skipped.entrySet().stream()
                .map(entry -> new ImportReport.Skipped(entry.getKey(), entry.getValue()))
                .toList();
    }
}
