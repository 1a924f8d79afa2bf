package org.halfplane.ui.view.hidden;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.plot.hidden.CubeRotation;
import org.halfplane.plot.hidden.HiddenFigure;
import org.halfplane.ui.WindowTest;
import org.halfplane.ui.view.controls.FigureView;
import org.junit.jupiter.api.Test;

class HiddenSpaceTabTest extends WindowTest {
    private HiddenFigure figure() {
        return read(() -> (HiddenFigure)
                this.<FigureView<?>>find("#hidden-space").figure().orElseThrow());
    }

    @Test
    void theCubeTurnsItsAxesCanBeChosenAndItFollowsTheNetwork() {
        click("Hidden space");
        assertThat(figure().space().nodes()).containsExactly(0, 1, 2);
        drag("#hidden-space").dropBy(60, 0);
        settle();
        assertThat(figure().rotation().around()).isGreaterThan(CubeRotation.DEFAULT.around() + 0.3);
        push(KeyCode.DIGIT0);
        settle();
        assertThat(figure().rotation()).isEqualTo(CubeRotation.DEFAULT);

        act(() -> this.<ComboBox<String>>find("#space-axis-1").setValue("H3"));
        assertThat(figure().space().nodes()).containsExactly(2, 1, 0);
        click("#space-square");
        assertThat(figure().space().nodes()).hasSize(2);
        act(() -> app.selection.hoveredNode().set(1));
        assertThat(figure().hovered()).isEqualTo(1);

        act(() -> app.editor.set(NetworkRecipe.HIDDEN, 1));
        assertThat(figure().space().nodes()).containsExactly(0);
        act(() -> app.editor.set(NetworkRecipe.HIDDEN, 0));
        assertThat(figure().space().names()).containsExactly("v1", "v2");
    }
}
