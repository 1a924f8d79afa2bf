package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableAndDataTest extends WindowTest {
    @TempDir
    Path folder;

    private Path save(String name, int rows) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                "id;Mn;Zn;wgt;Cu\n"
                        + IntStream.range(0, rows)
                                .mapToObj(i -> "S" + i + ";" + (i == 0 ? "<4" : Math.round(Math.exp(i % 9) + 4)) + ";"
                                        + i % 7 + ",5;" + (1 + i % 3) + ";" + i * 13 % 50 + ",25")
                                .collect(Collectors.joining("\n")));
    }

    private void open() throws IOException {
        Path file = save("assays.csv", 60);
        act(() -> app.opener.open(file));
    }

    private void choose(String query, Object value) {
        act(() -> this.<ComboBox<Object>>find(query).setValue(value));
    }

    @Test
    void choosesTargetsInputsAndRows() throws IOException {
        open();
        assertThat(text("#input-count")).isEqualTo("3 of 4");
        assertThat(lookup("labels that hardly repeat").queryAll()).isNotEmpty();
        click("#offer-doubt-0");
        click("#offer-log");
        click("#add-target");
        act(from(this.<Node>find("#other-targets")).lookup("Zn").queryAs(CheckBox.class)::fire);
        push(KeyCode.ESCAPE);
        Recipe recipe = workspace().model().recipe();
        assertThat(recipe.data().targets()).containsExactly("Cu", "Zn");
        assertThat(recipe.data().inputs()).containsExactly("Mn");
        assertThat(recipe.data().logged()).containsExactly("Mn");
        assertThat(recipe.data().weight()).isEqualTo("wgt");

        click("#row-settings");
        enter("#filter", "Zn > 100");
        assertThat(text("#refusal")).startsWith("No row meets the filter");
        enter("#filter", "wgt = 1");
        assertThat(text("#row-counts")).startsWith("20 of 60 rows · 5 held out: random rows");
        files.add(save("later.csv", 9));
        act(this.<Button>find("#test-file")::fire);
        assertThat(text("#row-counts")).isEqualTo("23 of 69 rows · 3 held out: the rows of the test file");
        act(this.<Button>find("#test-file")::fire);
        assertThat(text("#row-counts")).startsWith("20 of 60 rows · 5 held out: random rows");
    }

    @Test
    void correctsTheReadingAndExcludesARow() throws IOException {
        open();
        click("#show-notes");
        assertThat(text("#reading")).contains("semicolons, with decimal commas");
        click("#correct-reading");
        choose("#read-censored", Censored.LIMIT);
        assertThat(workspace().problem().table().column("Mn").asNumbers().value(0))
                .isEqualTo(4);
        assertThat(text("#notes")).contains("taken as the limit");

        TableView<Integer> rows = find("#rows-view");
        act(() -> app.selection.selectedRow().set(40));
        assertThat(read(() -> rows.getSelectionModel().getSelectedIndex())).isEqualTo(40);
        act(() -> rows.getSelectionModel().select(41));
        click("#exclude-row");
        assertThat(workspace().model().recipe().data().excluded()).containsExactly(41);
        assertThat(lookup("excluded").queryAll()).isNotEmpty();
        assertThat(text("#exclude-row")).isEqualTo("Include row 42");

        choose("#read-separator", Optional.of(','));
        assertThat(workspace().table().names()).doesNotContain("Zn");
        act(app.editor::undo);
        assertThat(workspace().table().columns()).hasSize(5);
    }

    @Test
    void saysWhatItDecidedAndOffersTheOtherReading() throws IOException {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("hole,x,grade\n");
        for (int hole = 0; hole < 30; hole++) {
            double level = 10 * random.nextDouble();
            for (int i = 0; i < 10; i++) {
                double x = hole == 1 && i == 7 ? 9_999 : random.nextDouble();
                csv.append("DH" + hole + "," + x + "," + (level + random.nextDouble() / 10) + "\n");
            }
        }
        Path file = Files.writeString(folder.resolve("holes.csv"), csv);
        act(() -> app.opener.open(file));
        assertThat(text("#row-counts")).endsWith("in whole groups of “hole”");
        assertThat(text("#standing")).doesNotContain("clearly beats");
        assertThat(lookup(".no-win").queryAll()).hasSize(1);
        assertThat(text("#wild-row-17")).isEqualTo("row 18, where x is 9999");
        click("#wild-row-17");
        assertThat(read(() -> this.<TableView<Integer>>find("#rows-view")
                        .getSelectionModel()
                        .getSelectedIndex()))
                .isEqualTo(17);

        String offer = text("#offer-doubt-0");
        click("#offer-doubt-0");
        assertThat(workspace().model().recipe().data().inputs()).containsExactly("hole", "x");
        assertThat(offer).endsWith("(would score RMSE " + text("#score-0") + ")");

        click("#row-settings");
        choose("#split", SplitMethod.TIME);
        assertThat(text("#row-counts")).endsWith("held out: the last rows");
    }
}
