# A two-column article with a TikZ figure and two PDF figures. Needs pdflatex and TikZ.
MONDRIAN ?= ../../scripts/run

article.pdf: article.tex panels.tex pieces.pdf colors.pdf
	pdflatex -interaction=nonstopmode -halt-on-error article.tex
	pdflatex -interaction=nonstopmode -halt-on-error article.tex

panels.tex: ../optimal-3-25.txt
	$(MONDRIAN) sheet $< --pick 4,8,10 --panels --preset journal --size 17cm -o $@

pieces.pdf: ../optimal-3-25.txt
	$(MONDRIAN) render $< --pick 8 --pieces --preset journal --size 8cm -o $@

colors.pdf: ../worked-example.txt
	$(MONDRIAN) render $< --explain --font-size 8pt --border 2pt --size 7cm -o $@
