package liege.engine;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Sets and compares the rules' variables as an example writes them, with links as {@code a>b} and pieces by name. */
final class ExampleValues implements ValueCoding.Naming {
    /** One of a variable's values, and what is written for it. */
    private record Slot(Variable variable, int thing, String name, Value value) {}

    private final State state;
    private final ValueCoding values;

    ExampleValues(State state) {
        this.state = state;
        values = new ValueCoding(state.variant.vocabulary());
    }

    void set(Value.Entry entry) throws Refusal {
        for (Slot slot : slots(entry)) {
            state.set(
                    slot.variable(),
                    slot.thing(),
                    held(slot.value(), slot.variable().type()));
        }
    }

    /** A sentence for each value that is not as written. */
    List<String> differences(Value.Entry entry) throws Refusal {
        List<String> differences = new ArrayList<>();
        for (Slot slot : slots(entry)) {
            Type type = slot.variable().type();
            String wanted = spell(held(slot.value(), type), type);
            String found = spell(state.get(slot.variable(), slot.thing()), type);
            if (!found.equals(wanted)) {
                differences.add(say("{0} is {1}, not {2}", slot.name(), found, wanted));
            }
        }
        return differences;
    }

    private String spell(Object held, Type type) {
        return Objects.toString(values.plain(held, type, this), "none");
    }

    private List<Slot> slots(Value.Entry entry) throws Refusal {
        Variable variable = variable(entry.key());
        Type.Id holder = variable.holder();
        List<Slot> slots = new ArrayList<>();
        if (holder == null) {
            slots.add(new Slot(variable, 0, entry.key(), entry.value()));
        } else if (entry.value() instanceof Value.Entries each) {
            for (Value.Entry one : each.entries()) {
                for (int thing : things(one.key(), holder)) {
                    slots.add(new Slot(variable, thing, say("{0} of {1}", entry.key(), one.key()), one.value()));
                }
            }
        } else {
            for (int thing = 0; thing < ViewBuilder.things(state, variable); thing++) {
                slots.add(
                        new Slot(variable, thing, say("{0} of {1}", entry.key(), spell(thing, holder)), entry.value()));
            }
        }
        return slots;
    }

    /** As in a scenario, the module's own variable wins over a pack's, which can be named as {@code pack.name}. */
    private Variable variable(String written) throws Refusal {
        String name = written.replace('-', '_');
        List<Variable> all = state.variant.program().variables();
        return all.stream()
                .filter(each ->
                        name.equals(each.name()) || name.equals(each.pack().replace('-', '_') + "." + each.name()))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new Refusal(say(
                        "the rules have no variable \"{0}\"{1}",
                        written,
                        Spelling.suggest(name, all.stream().map(Variable::name).toList()))));
    }

    private int[] things(String name, Type.Id type) throws Refusal {
        if (!type.equals(Type.PIECE) && !type.equals(ModuleVocabulary.LINK)) {
            return new int[] {(Integer) hold(name, type)};
        }
        IntStream found = type.equals(Type.PIECE)
                ? state.stacks.inOrder().filter(piece -> PieceName.fits(name, piece, state))
                : IntStream.range(0, state.catalog.board.ends.length).filter(link -> joins(name, link));
        int[] things = found.toArray();
        if (things.length == 0) {
            throw new Refusal(say("no {0} \"{1}\"", noun(type.name()), name));
        }
        return things;
    }

    /** {@code a>b} is one link, and {@code a/b} the {@code border} that both of its directions share. */
    private boolean joins(String name, int link) {
        String way = unnamed(ModuleVocabulary.LINK, link);
        return name.equals(way)
                || (link % 2 == 0
                        && List.of(way, unnamed(ModuleVocabulary.LINK, link + 1))
                                .contains(name.replace('/', '>'))
                        && name.contains("/"));
    }

    private Object held(Value value, Type type) throws Refusal {
        return hold(plain(value, type), type);
    }

    private Object hold(@Nullable Object plain, Type type) throws Refusal {
        return values.hold(plain, type)
                .orElseThrow(() -> new Refusal(say("\"{0}\" is not {1} that fits here", plain, type.describe())));
    }

    private @Nullable Object plain(Value value, Type type) throws Refusal {
        Type item = type instanceof Type.ListOf list ? list.item() : type;
        if (value instanceof Value.Items many) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Value each : many.items()) {
                items.add(plain(each, item));
            }
            return items;
        } else if (!(value instanceof Value.Scalar scalar)) {
            throw new Refusal(say("this must be {0}", type.describe()));
        } else if (scalar.text().isEmpty() || (scalar.text().equals("none") && type instanceof Type.Id)) {
            return null;
        } else {
            boolean unnamed = item.equals(Type.PIECE) || item.equals(ModuleVocabulary.LINK);
            return unnamed ? (Object) things(scalar.text(), (Type.Id) item)[0] : scalar.text();
        }
    }

    @Override
    public String unnamed(Type.Id type, int number) {
        if (type.equals(ModuleVocabulary.LINK)) {
            int[] ends = state.catalog.board.ends;
            return state.catalog.places.get(ends[number ^ 1]).id() + ">"
                    + state.catalog.places.get(ends[number]).id();
        }
        return type.equals(Type.PIECE) ? PieceName.of(number, state) : type.name() + " " + number;
    }

    @Override
    public String text(int[] text) {
        return new ViewerNames(state, Sight.SPECTATOR, new ViewerMemory(), List.of(), "").text(text);
    }
}
