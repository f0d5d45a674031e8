package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.ManifestText;
import liege.editor.document.Mention;
import liege.editor.document.NamedThing;
import liege.model.Attribute;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;

/**
 * Makes a problem's repair, as one step.
 *
 * @param mentions of the attribute whose values it moves, if it does
 */
public record RepairEdit(Module module, Repair repair, List<Mention> mentions) implements Edit {
    private static final Pattern LINE_END = Pattern.compile("\\r\\n|\\r|\\n");

    /** A problem's own repairs, after the one for a slip of the pen. */
    public static List<Repair> offered(Problem problem) {
        boolean editable =
                !LayeredFile.isBase(problem.source()) && !problem.source().inSharedPack();
        return Stream.concat(
                        Spelling.slipIn(problem.message())
                                .filter(slip -> editable)
                                .map(slip -> new Repair(
                                        say("Change it to \"{0}\"", slip.meant()),
                                        new Repair.Respell(problem.source(), slip.typed(), slip.meant())))
                                .stream(),
                        problem.repairs().stream())
                .toList();
    }

    /** Whether {@link #of} must search the module, which is not for the event thread. */
    public static boolean isSlow(Repair repair) {
        return repair.changes().get(0) instanceof Repair.MoveValues;
    }

    public static RepairEdit of(Module module, ModuleFiles files, Repair repair) throws IOException {
        return new RepairEdit(
                module,
                repair,
                repair.changes().get(0) instanceof Repair.MoveValues move
                        ? Mentions.of(thing(move.from()), files).all()
                        : List.of());
    }

    private static NamedThing thing(Attribute attribute) {
        return new NamedThing(
                NamedThing.Sort.ATTRIBUTE,
                attribute.id(),
                attribute.name(),
                List.of("attributes", NamedThing.key(attribute.subject()), attribute.id()),
                attribute.source());
    }

    @Override
    public String name() {
        return repair.name();
    }

    @Override
    public void write(DraftFiles draft) {
        for (Repair.Change change : repair.changes()) {
            if (change instanceof Repair.Put put) {
                put(put, draft);
            } else if (change instanceof Repair.Append append) {
                new LayeredFile(draft, append.file()).add(append.keys(), append.item());
            } else if (change instanceof Repair.MoveValues move) {
                move(move, draft);
            } else if (change instanceof Repair.Respell slip) {
                respell(slip, draft);
            } else if (change instanceof Repair.Remark remark) {
                remark(remark, draft);
            }
        }
    }

    private static void put(Repair.Put put, DraftFiles draft) {
        List<String> owner = put.keys().subList(0, put.keys().size() - 1);
        String key = put.keys().get(owner.size());
        Object value = put.value();
        ManifestText manifest = new ManifestText(draft);
        if (!LayeredFile.ownFile(put.file()).equals(ModuleFiles.MANIFEST)) {
            LayeredFile file = new LayeredFile(draft, put.file());
            if (value == null) {
                file.delete(put.keys(), key);
                file.prune(owner);
            } else {
                file.put(owner, KeyChange.of(key, value));
            }
        } else if (value == null && (owner.size() == 1 || new LayeredFile(draft, put.file()).baseHas(put.keys()))) {
            manifest.remove(put.keys(), key);
        } else if (value != null && (owner.size() == 1 || owner.get(0).equals("lists"))) {
            manifest.add(put.keys(), value);
        } else {
            manifest.put(owner, key, value);
        }
    }

    private void move(Repair.MoveValues move, DraftFiles draft) {
        NamedThing thing = thing(move.from());
        String to = move.to();
        if (LayeredFile.isBase(thing.source())
                || mentions.stream().filter(Mention::defines).count() > 1) {
            throw new Uneditable(say("{0} is also declared elsewhere. Rename or delete it on its page.", thing.id()));
        }
        List<Mention> uses = mentions.stream().filter(each -> !each.defines()).toList();
        if (to == null) {
            new DeleteThing(thing, uses).write(draft);
            return;
        }
        boolean merges = module.attributes(move.from().subject()).stream()
                .anyMatch(each -> each.id().equals(to));
        new RenameThing(module, thing, merges ? uses : mentions, to, thing.name()).write(draft);
        if (merges) {
            new ManifestText(draft).remove(thing.path(), thing.name());
        }
    }

    private static int startOfLine(String text, Source at) {
        Matcher ends = LINE_END.matcher(text);
        int start = 0;
        for (int line = 1; line < at.line() && ends.find(); line++) {
            start = ends.end();
        }
        return start;
    }

    /** The word is the first one so spelt on its line, from its place on. */
    private static void respell(Repair.Respell slip, DraftFiles draft) {
        String text = draft.text(slip.at().file());
        int line = startOfLine(text, slip.at());
        int end = line + text.substring(line).lines().findFirst().orElse("").length();
        Matcher word = Pattern.compile("(?<![\\p{L}\\p{N}_])" + Pattern.quote(slip.typed()) + "(?![\\p{L}\\p{N}_])")
                .matcher(text)
                .region(Math.min(end, line + slip.at().column() - 1), end);
        if (!word.find()) {
            throw new Uneditable(
                    say("\"{0}\" is not written there. Double-click the problem to see its line.", slip.typed()));
        }
        draft.write(slip.at().file(), text.substring(0, word.start()) + slip.meant() + text.substring(word.end()));
    }

    private static void remark(Repair.Remark remark, DraftFiles draft) {
        String text = draft.text(remark.at().file());
        int line = startOfLine(text, remark.at());
        Matcher ends = LINE_END.matcher(text);
        String rest = text.substring(line);
        String indent =
                " ".repeat((int) rest.chars().takeWhile(sign -> sign == ' ').count());
        draft.write(
                remark.at().file(),
                text.substring(0, line) + indent + "# " + remark.comment() + (ends.find() ? ends.group() : "\n")
                        + rest);
    }
}
