package liege.lab.study;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.TracedPlayout;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Value;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/** Changes packs' settings in a copy of a module's text, so that a saved game holds the change too. */
final class PackOverrides {
    private PackOverrides() {}

    /** The scenario must exist. */
    static Loaded changed(Loaded loaded, StudyPlan plan) throws Refusal {
        Loaded now = loaded;
        for (Map.Entry<String, String> change : plan.settings().entrySet()) {
            String typed = change.getKey() + "=" + change.getValue();
            try {
                now = Loaded.from(edited(now, plan, change.getKey(), change.getValue()));
            } catch (Uneditable e) {
                throw new Refusal(typed + " cannot be set: " + e.getMessage());
            }
            Optional<Problem> error =
                    now.problems().stream().filter(Problem::isError).findFirst();
            if (now.rules().isEmpty()) {
                throw new Refusal(typed + ": " + error.map(Problem::message).orElse("it cannot be set"));
            }
        }
        return now;
    }

    /** The value is changed where the scenario gets it from. */
    private static ModuleFiles edited(Loaded loaded, StudyPlan plan, String key, String value) throws Refusal {
        Rules rules = loaded.rules().orElseThrow();
        Module base = rules.module();
        String scenario = plan.scenario();
        Module module = base.under(
                scenario == null
                        ? base.scenarios().get(0)
                        : base.scenario(scenario).orElseThrow());
        List<String> names = List.of(key.split("\\.", -1));
        if (names.size() < 2 || names.contains("")) {
            throw new Refusal("name a setting as PACK.SETTING, not \"" + key + "\"");
        }
        List<String> packs = module.packs().stream().map(PackUse::id).toList();
        if (!packs.contains(names.get(0))) {
            throw new Refusal(
                    "the module uses no pack \"" + names.get(0) + "\"" + Spelling.suggest(names.get(0), packs));
        }
        PackUse pack = module.packs().get(packs.indexOf(names.get(0)));
        Optional<Value.Entry> written = pack.settings().entries().stream()
                .filter(entry ->
                        entry.key().replace('_', '-').equals(names.get(1).replace('_', '-')))
                .findFirst();
        List<String> path = new ArrayList<>(
                List.of("packs", pack.id(), written.map(Value.Entry::key).orElse(names.get(1))));
        path.addAll(names.subList(2, names.size()));
        String file = written.map(Value.Entry::source).orElse(pack.source()).file();
        YamlEditor yaml = new YamlEditor(TracedPlayout.text(rules, file));
        if (names.size() == 3 && written.map(Value.Entry::value).orElse(null) instanceof Value.Scalar) {
            // One value stands for every seat's, and the others keep it.
            List<String> whole = path.subList(0, 3);
            Object common = Objects.requireNonNullElse(yaml.get(whole), "");
            Map<String, Object> each = new LinkedHashMap<>();
            module.seats().forEach(seat -> each.put(seat.id(), common));
            yaml.set(whole, each);
        }
        yaml.set(path, Objects.requireNonNullElse(new YamlEditor("value: " + value).get(List.of("value")), ""));
        return loaded.files().with(Map.of(file, yaml.text().getBytes(StandardCharsets.UTF_8)));
    }
}
