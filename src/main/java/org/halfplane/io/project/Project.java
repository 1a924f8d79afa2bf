package org.halfplane.io.project;

import java.util.List;
import org.halfplane.data.Table;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.plot.ViewSettings;

/**
 * What a project file holds.
 *
 * @param tables the table that the controls show, followed by the model's table if that is a different one
 * @param recipe the settings in the controls, which may have changed since the model was trained
 */
public record Project(
        List<Table> tables,
        Recipe recipe,
        Model model,
        FitTrace trace,
        ViewSettings view,
        boolean byHand,
        boolean isPainting) {
    public Project {
        tables = List.copyOf(tables);
    }
}
