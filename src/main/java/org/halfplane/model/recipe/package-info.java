/** The settings that go into a model, each declared once. */
@org.jspecify.annotations.NullMarked
package org.halfplane.model.recipe;
