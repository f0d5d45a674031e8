package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ListPatchTest {
    @Property(tries = 200, seed = "1")
    void patchesMakeAnyListFromAnyOther(
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> before,
            @ForAll @Size(max = 12) List<@IntRange(max = 6) Integer> after) {
        assertThat(ListPatch.apply(before, ListPatch.between(before, after))).isEqualTo(after);
    }

    @Test
    void onePieceChangedAmongAThousandSendsOnlyThatPiece() {
        List<Integer> before = IntStream.range(0, 1_000).boxed().toList();
        List<Integer> after = new ArrayList<>(before);
        after.remove(400);
        after.add(-1);
        assertThat(ListPatch.between(before, after))
                .containsExactly(new ListPatch<>(0, 400, List.of()), new ListPatch<>(401, 599, List.of(-1)));
    }

    @Test
    void aHostCannotMultiplyAListWithoutEnd() {
        List<ListPatch<Integer>> repeats = Collections.nCopies(2_000, new ListPatch<>(0, 1_000, List.of()));
        assertThatThrownBy(() -> ListPatch.apply(Collections.nCopies(1_000, 1), repeats))
                .hasMessageContaining("longer than");
    }
}
