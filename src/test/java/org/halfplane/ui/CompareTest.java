package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.plot.region.BoundaryOverlay;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.train.compare.SeedRefits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest extends WindowTest {
    @Test
    void aGridIsRunAdoptedSavedAndOutdated(@TempDir Path folder) throws IOException {
        act(() -> app.display.tab().set(ActionTarget.Tab.COMPARE));
        enter("#compare-hidden", "1, three");
        assertThat(text("#compare-problem")).contains("“three” is not a number");

        act(() -> this.<ComboBox<GridFactor>>find("#compare-down").setValue(GridFactor.BETA));
        act(() -> this.<TextField>find("#compare-beta").setText("2 20"));
        enter("#compare-hidden", "0, 1, 3");
        assertThat(text("#verdict"))
                .matches("3 nodes, standardised, β = 20?: log-loss \\d+% below logistic regression.");

        // Only β differs, which on its own never retrains.
        click("#cell-0-1");
        assertThat(workspace().model().recipe().network().beta()).isEqualTo(2);
        assertThat(workspace().model().isAsTrained()).isTrue();
        click("#cell-linear");
        assertThat(workspace().model().network().hidden()).isZero();

        files.add(folder.resolve("grid.csv"));
        click("#compare-save");
        assertThat(Files.readAllLines(folder.resolve("grid.csv"))).hasSize(1 + 1 + 4);

        act(() -> app.editor.set(DataRecipe.HOLDOUT, 0.5));
        assertThat(text("#verdict")).contains("Compare again");
        act(app.editor::undo);
        assertThat(text("#verdict")).startsWith("3 nodes");
    }

    @Test
    void aPinOutlivesARetrainAndOtherSeedsFollowIt() {
        MenuButton menu = find("#overlay");
        Model pinned = workspace().model();
        act(menu.getItems().get(0)::fire);
        act(() -> app.editor.set(NetworkRecipe.HIDDEN, 1));
        act(() -> ((CheckMenuItem) menu.getItems().get(3)).setSelected(true));
        List<BoundaryOverlay> overlays =
                read(() -> List.copyOf(app.overlays.allProperty().get()));
        assertThat(overlays.get(0).model()).isEqualTo(pinned);
        assertThat(overlays.subList(1, overlays.size()))
                .hasSize(SeedRefits.COUNT)
                .allMatch(
                        overlay -> overlay.faint() && overlay.model().network().hidden() == 1)
                .map(overlay -> overlay.model().network())
                .doesNotHaveDuplicates();

        act(() -> ((CheckMenuItem) menu.getItems().get(3)).setSelected(false));
        act(menu.getItems().get(1)::fire);
        assertThat(read(() -> List.copyOf(app.overlays.allProperty().get()))).isEmpty();
    }
}
