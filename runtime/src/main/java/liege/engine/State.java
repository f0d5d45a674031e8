package liege.engine;

import static liege.text.ProblemWords.say;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import liege.model.Automation.Reaction;
import liege.rules.run.Machine;
import liege.rules.type.RuleFault;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** The whole truth of a game at one moment, secrets included. It never leaves the engine. */
final class State extends Machine {
    /** Lets compiled rules join this package, where they can reach the builtins. */
    static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    /** Follows what the rules do, on behalf of the people playing. */
    interface Witness {
        void logged(int[] text, int seat);

        /** A line for some viewers, worded for each. The wording also gathers the spaces that it names. */
        void told(IntPredicate readers, BiFunction<ViewerNames, List<String>, String> wording);

        /** A piece is shown to everybody with the next line of the log. */
        void shown(int piece);

        /** Nobody can follow this piece any longer. */
        void lost(int piece);

        /** What gathers the detail of the log's next line, if anybody will read it. */
        default @Nullable LogBuiltins nextLine() {
            return null;
        }
    }

    /** How a game ended: a bit for each winning seat; and a text, unless a seat resigned. */
    record Ending(int winners, int[] reason, int resigned) {}

    final CompiledVariant variant;
    final ModuleIndex catalog;
    PieceArrays stacks;
    final int[] markers;
    RandomSource dice;

    /** Conveniences have dice of their own, so that using or undoing one neither moves nor shows the game's. */
    RandomSource tidyingDice;

    @Nullable
    Ending ending;

    @Nullable
    Witness witness;

    @Nullable
    Onlooker onlooker;

    @Nullable
    DisplayBuiltins display;

    @Nullable
    PreviewBuiltins previews;

    @Nullable
    DesignBuiltins design;

    @Nullable
    FreeTableState felt;

    /** Set while the table's commands or formulas are being run. */
    @Nullable
    TableRun run;

    /** Null except in a {@link ExampleGame}. */
    @Nullable
    FixedChance fixed;

    /** The {@link BotWeights} of the bot that imagines this game. */
    int[] weights = {};

    /** What {@link SeenFaces} remembers. */
    int[] seen = {};

    /** The array of a {@link PathSearch} that is over, wiped for the next. */
    int @Nullable [] spareSearch;

    /** How things stood when the innermost trial began, and who was following the game then. */
    private @Nullable State beforeTrial;

    private int[] buffer = new int[0];

    State(CompiledVariant variant, PieceArrays stacks, int[] markers, Seed seed, boolean watched) {
        super(variant.program(), watched);
        this.variant = variant;
        this.catalog = variant.catalog();
        this.stacks = stacks;
        this.markers = markers;
        dice = new RandomSource(seed);
        tidyingDice = new RandomSource(seed, Long.MIN_VALUE);
        initialise(variant.vocabulary());
    }

    State(State other) {
        super(other);
        variant = other.variant;
        catalog = other.catalog;
        stacks = new PieceArrays(other.stacks);
        markers = other.markers.clone();
        seen = other.seen.length == 0 ? other.seen : other.seen.clone();
        dice = other.dice.copy();
        tidyingDice = other.tidyingDice.copy();
        ending = other.ending;
        fixed = other.fixed;
        weights = other.weights;
        felt = other.felt == null ? null : other.felt.copy();
    }

    /** Room for at least so many, to be used and let go within one builtin. */
    int[] buffer(int size) {
        if (buffer.length < size) {
            buffer = new int[size];
        }
        return buffer;
    }

    FreeTableState felt() {
        if (felt == null) {
            felt = new FreeTableState();
        }
        return felt;
    }

    /** Whether the free table is open. */
    boolean isFree() {
        return felt != null && felt.open && ending == null;
    }

    /** Whether the game goes on, under rules or on the free table. */
    boolean isLive() {
        return running() || isFree();
    }

    /** Starts a game that people play. */
    void open() {
        if (!variant.program().hasGame()) {
            felt().open = true;
        }
        call("table_laid");
        if (isFree() && !catalog.module.table().script().reactions().isEmpty()) {
            TableRun.start(
                    new TableAccess(this, 0, new ViewerMemory(), ""), started -> started.react(Reaction.Timing.START));
        }
        begin();
    }

    @Override
    protected void beginTrial() {
        spend(stacks.count() / 4);
        State before = new State(this);
        before.beforeTrial = beforeTrial;
        before.witness = witness;
        beforeTrial = before;
        witness = null;
    }

    @Override
    protected void endTrial() {
        State before = Objects.requireNonNull(beforeTrial);
        takeVariables(before);
        stacks = before.stacks;
        System.arraycopy(before.markers, 0, markers, 0, markers.length);
        seen = before.seen;
        felt = before.felt;
        witness = before.witness;
        beforeTrial = before.beforeTrial;
    }

    private void refuseInTrial(String what) {
        if (beforeTrial != null) {
            throw new RuleFault(say("{0} while trying", what));
        }
    }

    RandomSource rolling() {
        refuseInTrial(say("nothing can be rolled or shuffled"));
        return tidying() ? tidyingDice : dice;
    }

    int create(int kind, int owner, int place) {
        if (stacks.count() == PieceArrays.MOST_PIECES) {
            throw new RuleFault(say("there would be more than {0} pieces", PieceArrays.MOST_PIECES));
        }
        int piece = stacks.add(kind, owner, catalog.collection(kind).seenBy(), place);
        initialisePiece(piece);
        return piece;
    }

    /** A builtin that reads what a place holds says so here, for undo and for the order of piles. */
    void lookInto(int place, Onlooker.Extent extent) {
        if (onlooker != null) {
            onlooker.lookedInto(place, extent);
        }
    }

    /** Likewise one that goes over the map for an owner's pieces, or for {@link Onlooker#ANYBODY}'s. */
    void survey(int owner) {
        if (onlooker != null) {
            onlooker.surveyed(owner);
        }
    }

    /** Likewise one that reads a piece's back. */
    void glance(int piece) {
        if (onlooker != null) {
            onlooker.glanced(piece);
        }
    }

    /** None is not, nor is a piece that only another copy of the game has made. */
    boolean isOnMap(int piece) {
        return piece >= 0 && piece < stacks.count() && stacks.place(piece) < catalog.spaces.size();
    }

    /** Reads what a piece is, which only some may know. */
    int kindOf(int piece) {
        if (onlooker != null) {
            onlooker.peeked(piece);
        }
        return stacks.get(piece, PieceArrays.KIND);
    }

    /** The piece has been shuffled, so whatever was known of where it is, is forgotten. */
    void lose(int piece) {
        stacks.unordered(piece, true);
        SeenFaces.forget(this, piece);
        if (onlooker != null) {
            onlooker.shuffled(piece);
        }
        stacks.set(piece, PieceArrays.SHOWN_TO, 0);
        if (witness != null) {
            witness.lost(piece);
        }
    }

    RuntimeException end(int winners, int[] reason) {
        refuseInTrial(say("the game cannot end"));
        ending = new Ending(winners, reason, -1);
        return halt();
    }

    /** Ends the game from outside the rules, where there is nothing to unwind. */
    void finish(int winners, int[] reason) {
        end(winners, reason);
    }

    void resign(int seat) {
        call("resigned", seat, false);
        int winners = ending == null ? (1 << catalog.seats.size()) - 1 : ending.winners();
        ending = new Ending(winners & ~(1 << seat), new int[0], seat);
    }

    @Override
    protected void logged(int[] text, int seat) {
        if (witness != null) {
            witness.logged(text, seat);
        }
    }

    @Override
    protected void peeked(Variable variable, int thing) {
        if (onlooker != null) {
            onlooker.peeked(variable, thing);
        }
    }
}
