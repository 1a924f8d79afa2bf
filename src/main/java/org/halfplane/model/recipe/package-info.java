/** The settings that go into a model, each declared once. */
@NullMarked
package org.halfplane.model.recipe;

import org.jspecify.annotations.NullMarked;
