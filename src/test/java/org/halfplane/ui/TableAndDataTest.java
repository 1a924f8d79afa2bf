package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableAndDataTest extends WindowTest {
    @TempDir
    Path folder;

    private Path save(String name, int rows) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                "id;Mn;Zn;weight;Cu\n"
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
        assertThat(lookup("identifier").queryAll()).isNotEmpty();
        click("#offer-doubt-0");
        click("#offer-log");
        click("#add-target");
        act(from(this.<Node>find("#other-targets")).lookup("Zn").queryAs(CheckBox.class)::fire);
        push(KeyCode.ESCAPE);
        Recipe recipe = workspace().model().recipe();
        assertThat(recipe.data().targets()).containsExactly("Cu", "Zn");
        assertThat(recipe.data().inputs()).containsExactly("Mn");
        assertThat(recipe.data().logged()).containsExactly("Mn");
        assertThat(recipe.data().weight()).isEqualTo("weight");

        click("#row-settings");
        enter("#filter", "Zn > 100");
        assertThat(text("#refusal")).startsWith("No row meets the filter");
        enter("#filter", "weight = 1");
        assertThat(text("#row-counts")).isEqualTo("20 of 60 rows · 5 held out");
        files.add(save("later.csv", 9));
        act(this.<Button>find("#test-file")::fire);
        assertThat(text("#row-counts")).isEqualTo("23 of 69 rows · 3 held out");
        act(this.<Button>find("#test-file")::fire);
        assertThat(text("#row-counts")).isEqualTo("20 of 60 rows · 5 held out");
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
}
