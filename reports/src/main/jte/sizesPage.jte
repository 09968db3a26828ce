@import dev.benares.report.html.*
@param Overview page
@param Pictures pictures
@template.layout(title = "Sizes against series", root = "", edition = page.edition(), content = @`@template.comparison(page.tables())`)
