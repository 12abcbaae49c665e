autocmd BufRead,BufNewFile *.kgn setfiletype kgn
