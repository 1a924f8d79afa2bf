/** Model and project files. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.project;
