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
 * @param tables the table that the controls show; then, if it has changed since, the one that the model is shown on
 * @param recipe the settings, which may have run ahead of the model's own
 */
public record Project(
        List<Table> tables, Recipe recipe, Model model, FitTrace trace, ViewSettings view, boolean byHand) {
    public Project {
        tables = List.copyOf(tables);
    }
}
