# Fit and predict with ranger or randomForest, on the doubles that peers.py wrote.
arguments <- commandArgs(trailingOnly = TRUE)
package <- arguments[1]
folder <- arguments[2]
size <- as.list(setNames(as.integer(arguments[-(1:2)]), c("classify", "n", "p", "m", "mtry", "trees", "smooth")))
suppressMessages(library(package, character.only = TRUE))

input <- file(file.path(folder, "data"), "rb")
read_rows <- function(n) {
  cells <- readBin(input, "double", n * size$p)
  matrix(cells, n, byrow = TRUE, dimnames = list(NULL, paste0("x", seq_len(size$p))))
}
x <- read_rows(size$n)
x_test <- read_rows(size$m)
y <- readBin(input, "double", size$n)
close(input)
if (size$classify) y <- factor(y)

set.seed(0)
start <- Sys.time()
model <- if (size$smooth) {  # ranger's own leaf sizes, and its probabilities
  ranger(x = x, y = y, num.trees = size$trees, mtry = size$mtry, probability = is.factor(y),
         num.threads = 1, oob.error = FALSE, verbose = FALSE)
} else if (package == "ranger") {
  ranger(x = x, y = y, num.trees = size$trees, mtry = size$mtry, min.node.size = 1,
         num.threads = 1, oob.error = FALSE, verbose = FALSE)
} else {
  randomForest(x, y, ntree = size$trees, mtry = size$mtry, nodesize = 1)
}
fitted <- Sys.time()
said <- if (package == "ranger") {
  predict(model, x_test, num.threads = 1)$predictions
} else {
  predict(model, x_test)
}
seconds <- diff(as.numeric(c(start, fitted, Sys.time())))
if (is.matrix(said)) said <- said[, levels(y)]
writeBin(c(seconds, as.numeric(as.character(said))), file.path(folder, "result"))
