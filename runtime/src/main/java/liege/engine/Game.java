package liege.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A game in play, refereed. Its module, scenario, options, seed and {@link #history} fix it completely. Every change either
 * happens whole or is refused with a reason. It is not safe for use by several threads at once.
 */
public final class Game {
    /** Earlier moments are replayed from the nearest one kept. */
    private static final int KEPT_EVERY = 32;

    /** The kept moments have room for so many numbers between them, or else are this few. */
    private static final int KEPT_NUMBERS = 4_000_000;

    private static final int FEWEST_KEPT = 16;

    private final Rules rules;
    private final Seed seed;
    private final List<RecordedDecision> decisions;
    private final TreeMap<Integer, Moment> kept = new TreeMap<>();
    private final Map<List<Object>, EarlierView> viewed = new HashMap<>();
    private Moment now;

    private String language = "";
    private @Nullable Seed turnKey;

    /** A game whose history can be replayed only from this moment on. */
    Game(Rules rules, Seed seed, List<RecordedDecision> decisions, Moment now) {
        this.rules = rules;
        this.seed = seed;
        this.decisions = new ArrayList<>(decisions);
        this.now = now;
        kept.put(decisions.size(), now);
    }

    public Rules rules() {
        return rules;
    }

    /** The module with the scenario's changes. */
    public Module module() {
        return now.state.catalog.module;
    }

    public ModuleFiles files() {
        return rules.files();
    }

    /**
     * Chooses the language of views, results and refusals. Until then, or if the module lacks it, that is English where
     * the module has English, and otherwise its first.
     */
    public void speak(String wanted) {
        language = wanted;
    }

    private String say(String text, Object... values) {
        return now.state.catalog.tongue(language).say(text, values);
    }

    /** The seats that may act now, in seat order. */
    public List<String> toAct() {
        return now.toAct();
    }

    /** The seats of a free table that nobody has. */
    public List<String> emptySeats() {
        return TableSeats.empty(now.state);
    }

    /** Null until the game is over. */
    public @Nullable Result result() {
        return now.names(Sight.SPECTATOR, language).result();
    }

    /** All that a seat may know; with null, all that a spectator may. */
    public View view(@Nullable String seat) {
        int viewer = seat == null ? Sight.SPECTATOR : number(seat);
        EarlierView earlier = viewed.computeIfAbsent(
                List.of(viewer, now.state.catalog.language(language)), unused -> new EarlierView());
        return ViewBuilder.of(now, viewer, language, earlier);
    }

    /** The texts of a seat's decisions, without conveniences or open actions, numbered as in a {@link #playout}. */
    public List<String> choices(String seat) {
        return new ActionCodec(now, number(seat), language)
                .all()
                .filter(action -> !action.convenience() && !action.open())
                .map(Action::text)
                .toList();
    }

    /**
     * What the protocol lists for a seat: its decisions, or on a table without rules the actions that need nothing
     * supplied. With {@code all}, also conveniences and the patterns of open actions, the free table's included.
     */
    public List<String> legal(String seat, boolean all) {
        State state = now.state;
        if (!all && (state.running() || !state.isFree())) {
            return choices(seat).stream().distinct().toList();
        }
        View view = view(seat);
        Stream<String> byHand = !state.isFree()
                ? Stream.empty()
                : Stream.concat(
                        TableActionList.plain(module(), view).stream(),
                        all ? TableActionList.patterns(module(), view).stream() : Stream.empty());
        return Stream.concat(
                        view.actions().stream().map(Action::text),
                        byHand.map(text -> state.running() ? FreeTableActions.PREFIX + text : text))
                .toList();
    }

    /** What a seat is being asked as the rules write it, with no value filled in; empty if it is asked nothing. */
    public String question(String seat) {
        State state = now.state;
        return state.isLive() && state.asks(number(seat))
                ? state.variant.program().texts().written(state.prompt(number(seat)))
                : "";
    }

    /** How many decisions a seat has made. */
    public int made(String seat) {
        return now.memory(number(seat)).decisions;
    }

    public void apply(String seat, String action) throws Refusal {
        String tidy = ActionCodec.tidy(action);
        if (Decision.isReserved(tidy)) {
            throw new Refusal((tidy.equals(Decision.END) ? "ending the game" : "resigning") + " is not an action");
        }
        record(new Decision(seat, tidy));
    }

    /** Ends the game in favour of the other seats, or of those that the rules say. A seat may resign out of turn. */
    public void resign(String seat) throws Refusal {
        record(new Decision(seat, Decision.RESIGN));
    }

    /** Ends the game with no winner, on the word of a seat that has the others' consent. */
    public void abandon(String seat) throws Refusal {
        record(new Decision(seat, Decision.END));
    }

    private void record(Decision decision) throws Refusal {
        String chance = seed.repeats() ? RecordedDecision.SEEDED : (turnKey == null ? Seed.random() : turnKey).hex();
        add(new RecordedDecision(decision, chance), true);
    }

    /** Makes a decision from a record again, with the chance that it had. */
    public void replay(RecordedDecision recorded) throws Refusal {
        if (!recorded.isWellFormed() || (seed.repeats() && recorded.key() != null)) {
            throw new Refusal("the record of this decision's chance is damaged");
        }
        add(recorded, false);
    }

    /**
     * Has the coming decisions take their chance from a key that others can check, as a turn by file does; with null,
     * from fresh randomness again. A game that was given a seed keeps to that.
     */
    public void takeChanceFrom(@Nullable Seed key) {
        turnKey = key;
    }

    /** Whether all of its chance follows from a seed that it was given. */
    public boolean repeats() {
        return seed.repeats();
    }

    private void add(RecordedDecision recorded, boolean fresh) throws Refusal {
        now = new DecisionStep(now, recorded, language, fresh)
                .take(known(recorded.decision().seat()));
        decisions.add(recorded);
        if (decisions.size() % KEPT_EVERY == 0) {
            kept.put(decisions.size(), now);
            thin();
        }
    }

    /** Past their room, the kept moments lie twice as far apart, but for the first and those that undo is likely to need. */
    private void thin() {
        int room = Math.max(FEWEST_KEPT, KEPT_NUMBERS / Math.max(1, now.state.stacks.numbers()));
        for (int apart = 2 * KEPT_EVERY; kept.size() > room; apart *= 2) {
            int every = apart;
            kept.subMap(kept.firstKey(), false, decisions.size() - 2 * KEPT_EVERY, false)
                    .keySet()
                    .removeIf(length -> length % every != 0);
        }
    }

    /** Why a seat cannot take back the last decision, if it cannot. */
    public Optional<String> whyNoUndo(String seat) {
        if (made(seat) == 0 || decisions.size() == kept.firstKey()) {
            return Optional.of(say("there is nothing to undo"));
        } else if (!decisions.get(decisions.size() - 1).decision().seat().equals(seat)) {
            return Optional.of(say("cannot undo: {0}", say("another seat has decided since")));
        }
        return UndoObstacle.of(() -> at(decisions.size() - 1).now, now, number(seat))
                .map(reason -> say("cannot undo: {0}", say(reason)));
    }

    /** Takes back a seat's last decision, unless something was rolled or revealed or another seat has decided since. */
    public void undo(String seat) throws Refusal {
        known(seat);
        Optional<String> obstacle = whyNoUndo(seat);
        if (obstacle.isPresent()) {
            throw new Refusal(obstacle.get());
        }
        rewind(decisions.size() - 1);
    }

    /**
     * Goes back to when so many decisions had been made, whatever has been revealed since; ask everybody first. A game
     * that was opened from a snapshot goes back no further than that.
     */
    public void rewind(int length) {
        int target = Math.max(kept.firstKey(), Math.min(length, decisions.size()));
        Map.Entry<Integer, Moment> nearest = kept.floorEntry(target);
        Moment moment = nearest.getValue();
        try {
            for (RecordedDecision recorded : decisions.subList(nearest.getKey(), target)) {
                moment = new DecisionStep(moment, recorded, language, false)
                        .take(known(recorded.decision().seat()));
            }
        } catch (Refusal refusal) {
            throw new IllegalStateException("a recorded decision did not replay", refusal);
        }
        now = moment;

        decisions.subList(target, decisions.size()).clear();
        kept.tailMap(target, false).clear();
    }

    /** A separate game, as this one stood after so many decisions. */
    public Game at(int length) {
        Game copy = new Game(rules, seed, decisions, now);
        copy.kept.putAll(kept);
        copy.language = language;
        if (length < decisions.size()) {
            copy.rewind(length);
        }
        return copy;
    }

    public int length() {
        return decisions.size();
    }

    /** The whole record, secrets included. */
    public List<Decision> decisions() {
        return decisions.stream().map(RecordedDecision::decision).toList();
    }

    /** What the last decision's rolls and draws came from, as its {@link RecordedDecision} has it. */
    public String lastChance() {
        return decisions.get(decisions.size() - 1).chance();
    }

    /** The whole record, with each decision's chance. */
    public List<RecordedDecision> history() {
        return List.copyOf(decisions);
    }

    /**
     * A playable game that looks the same to this seat, in which all that it has not seen, future rolls included, is
     * dealt anew. It has no record of the past.
     */
    public Game sample(String seat, RandomGenerator random) {
        Moment dealt = Redeal.of(now, number(seat), random);
        Game sample = new Game(rules, dealt.state.dice.seed(), List.of(), dealt);
        sample.language = language;
        return sample;
    }

    /** A fast copy for trying things out. It holds the secrets, so a fair bot takes it from a {@link #sample}. */
    public Playout playout() {
        State state = new State(now.state);
        state.watch(false);
        state.felt = null;
        state.stacks.trackOrder(false);
        state.relist();
        return new Playout(state);
    }

    /** Where everything stands, secrets included, in the terms of a scenario's file. */
    public Map<String, Object> position() {
        return new PositionScenario(now).scenario();
    }

    /** Writes a save that stands alone. It never replaces a file that is not a save. */
    public void save(Path file) throws IOException {
        save(file, Map.of());
    }

    /** Likewise, with texts of the caller's own, by name, which {@link SaveFile#note} reads back. */
    public void save(Path file, Map<String, String> notes) throws IOException {
        SaveFile.write(this, file, notes);
    }

    /** The same for every copy of this game, however far it has got and on whichever version of its module. */
    public String id() {
        return DigestUtils.sha256Hex("game " + seed.hex()).substring(0, 32);
    }

    Moment now() {
        return now;
    }

    Seed seed() {
        return seed;
    }

    private int known(String seat) throws Refusal {
        List<String> seats = now.state.catalog.seats;
        if (!seats.contains(seat)) {
            throw new Refusal("no seat \"" + seat + "\"; the seats are " + String.join(", ", seats));
        }
        return seats.indexOf(seat);
    }

    private int number(String seat) {
        try {
            return known(seat);
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }
}
