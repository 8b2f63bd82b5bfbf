<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Lant" Selected="true">
  <X>0</X>
  <Y>0</Y>
  <Name>Lantern Reach</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Jovessia</Subsector>
    <Subsector Index="B">Coramia</Subsector>
    <Subsector Index="C">Mirelea</Subsector>
    <Subsector Index="D">Hersey</Subsector>
    <Subsector Index="E">Amon</Subsector>
    <Subsector Index="F">Camila</Subsector>
    <Subsector Index="G">Tidewater</Subsector>
    <Subsector Index="H">Ironwell</Subsector>
    <Subsector Index="I">Sabina</Subsector>
    <Subsector Index="J">Threshold</Subsector>
    <Subsector Index="K">Idir</Subsector>
    <Subsector Index="L">Mothfall</Subsector>
    <Subsector Index="M">Casadette</Subsector>
    <Subsector Index="N">Ufand</Subsector>
    <Subsector Index="O">Femoun</Subsector>
    <Subsector Index="P">Jinat</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="AuCo">Aurelian Concord</Allegiance>
    <Allegiance Code="SkHo">Skarn Holds</Allegiance>
    <Allegiance Code="ZaAs">Zahrun Ascendancy</Allegiance>
    <Allegiance Code="FrPo">Free Ports</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="AuCo" WrapLabel="true" LabelPosition="0807">0000 0100 0200 0300 0400 0500 0600 0700 0800 0900 1000 1100 1200 1300 1301 1302 1303 1403 1503 1504 1505 1605 1705 1706 1707 1708 1709 1710 1711 1811 1712 1713 1613 1514 1515 1415 1416 1417 1518 1418 1419 1520 1420 1321 1322 1323 1324 1325 1326 1225 1126 1026 0927 0827 0728 0729 0628 0627 0527 0426 0327 0226 0225 0125 0025 0024 0023 0022 0021 0020 0019 0018 0017 0016 0015 0014 0013 0012 0011 0010 0009 0008 0007 0006 0005 0004 0003 0002 0001 0000</Border>
    <Border Allegiance="SkHo" ShowLabel="false">3000 3100 3200 3300 3301 3302 3303 3304 3305 3306 3307 3308 3309 3209 3208 3207 3206 3205 3204 3104 3103 3202 3201 3101 3000</Border>
    <Border Allegiance="ZaAs" WrapLabel="true" LabelPosition="2335">1034 1134 1133 1233 1333 1432 1431 1430 1530 1629 1729 1728 1827 1828 1929 2028 1929 1930 2030 2130 2229 2230 2331 2431 2532 2533 2633 2734 2834 2735 2736 2737 2837 2738 2739 2740 2840 2841 2741 2641 2541 2441 2341 2241 2141 2041 1941 1841 1741 1641 1541 1441 1341 1241 1141 1041 1141 1140 1139 1138 1237 1236 1136 1035 1034</Border>
    <Border Allegiance="FrPo" WrapLabel="true" LabelPosition="2017">1821 1921 2020 2019 2018 2017 2016 2015 1915 2015 2115 2214 2213 2314 2413 2513 2613 2714 2813 2814 2915 3014 2915 2916 3016 3116 3117 3118 3119 3019 2920 2921 2821 2722 2622 2522 2422 2322 2221 2121 2021 1922 1821</Border>
  </Borders>
  <Routes>
    <Route Start="3004" End="0106" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3118" End="0120" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3120" End="0120" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3124" End="0125" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3211" End="0112" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3211" End="0210" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="3215" End="0213" StartOffsetX="-1" Allegiance="AuCo" />
    <Route Start="0106" End="0109" Allegiance="AuCo" />
    <Route Start="0106" End="0206" Allegiance="AuCo" />
    <Route Start="0109" End="0210" Allegiance="AuCo" />
    <Route Start="0112" End="0213" Allegiance="AuCo" />
    <Route Start="0120" End="0519" Allegiance="AuCo" />
    <Route Start="0125" End="0223" Allegiance="AuCo" />
    <Route Start="0206" End="0508" Allegiance="AuCo" />
    <Route Start="0206" End="0605" Allegiance="AuCo" />
    <Route Start="0213" End="0413" Allegiance="AuCo" />
    <Route Start="0223" End="0525" Allegiance="AuCo" />
    <Route Start="0316" End="0413" Allegiance="AuCo" />
    <Route Start="0316" End="0519" Allegiance="AuCo" />
    <Route Start="0413" End="0513" Allegiance="AuCo" />
    <Route Start="0508" End="0608" Allegiance="AuCo" />
    <Route Start="0513" End="0612" Allegiance="AuCo" />
    <Route Start="0513" End="0614" Allegiance="AuCo" />
    <Route Start="0519" End="0522" Allegiance="AuCo" />
    <Route Start="0519" End="0917" Allegiance="AuCo" />
    <Route Start="0522" End="0622" Allegiance="AuCo" />
    <Route Start="0525" End="0728" Allegiance="AuCo" />
    <Route Start="0605" End="0903" Allegiance="AuCo" />
    <Route Start="0608" End="0709" Allegiance="AuCo" />
    <Route Start="0612" End="0712" Allegiance="AuCo" />
    <Route Start="0614" End="0716" Allegiance="AuCo" />
    <Route Start="0622" End="1023" Allegiance="AuCo" />
    <Route Start="0709" End="0811" Allegiance="AuCo" />
    <Route Start="0709" End="1009" Allegiance="AuCo" />
    <Route Start="0712" End="0811" Allegiance="AuCo" />
    <Route Start="0716" End="0917" Allegiance="AuCo" />
    <Route Start="0728" End="0925" Allegiance="AuCo" />
    <Route Start="0811" End="1111" Allegiance="AuCo" />
    <Route Start="0940" End="1001" StartOffsetY="-1" Allegiance="AuCo" />
    <Route Start="0903" End="1001" Allegiance="AuCo" />
    <Route Start="0917" End="1015" Allegiance="AuCo" />
    <Route Start="0925" End="1023" Allegiance="AuCo" />
    <Route Start="0925" End="1125" Allegiance="AuCo" />
    <Route Start="1001" End="1103" Allegiance="AuCo" />
    <Route Start="1001" End="1239" EndOffsetY="-1" Allegiance="AuCo" />
    <Route Start="1009" End="1111" Allegiance="AuCo" />
    <Route Start="1009" End="1207" Allegiance="AuCo" />
    <Route Start="1015" End="1114" Allegiance="AuCo" />
    <Route Start="1023" End="1125" Allegiance="AuCo" />
    <Route Start="1023" End="1322" Allegiance="AuCo" />
    <Route Start="1103" End="1104" Allegiance="AuCo" />
    <Route Start="1104" End="1305" Allegiance="AuCo" />
    <Route Start="1111" End="1114" Allegiance="AuCo" />
    <Route Start="1111" End="1412" Allegiance="AuCo" />
    <Route Start="1114" End="1215" Allegiance="AuCo" />
    <Route Start="1114" End="1313" Allegiance="AuCo" />
    <Route Start="1119" End="1317" Allegiance="AuCo" />
    <Route Start="1119" End="1420" Allegiance="AuCo" />
    <Route Start="1125" End="1225" Allegiance="AuCo" />
    <Route Start="1207" End="1307" Allegiance="AuCo" />
    <Route Start="1215" End="1317" Allegiance="AuCo" />
    <Route Start="1225" End="1326" Allegiance="AuCo" />
    <Route Start="1305" End="1307" Allegiance="AuCo" />
    <Route Start="1313" End="1412" Allegiance="AuCo" />
    <Route Start="1322" End="1420" Allegiance="AuCo" />
    <Route Start="1412" End="1611" Allegiance="AuCo" />
    <Route Start="1611" End="1811" Allegiance="AuCo" />
    <Route Start="3104" End="3202" Allegiance="SkHo" />
    <Route Start="3104" End="3206" Allegiance="SkHo" />
    <Route Start="3104" End="0306" EndOffsetX="1" Allegiance="SkHo" />
    <Route Start="3239" End="3202" StartOffsetY="-1" Allegiance="SkHo" />
    <Route Start="3206" End="3209" Allegiance="SkHo" />
    <Route Start="3209" End="0208" EndOffsetX="1" Allegiance="SkHo" />
    <Route Start="1034" End="1135" Allegiance="ZaAs" />
    <Route Start="1135" End="1336" Allegiance="ZaAs" />
    <Route Start="1135" End="1337" Allegiance="ZaAs" />
    <Route Start="1102" End="1339" StartOffsetY="1" Allegiance="ZaAs" />
    <Route Start="1336" End="1337" Allegiance="ZaAs" />
    <Route Start="1336" End="1434" Allegiance="ZaAs" />
    <Route Start="1337" End="1339" Allegiance="ZaAs" />
    <Route Start="1339" End="1701" EndOffsetY="1" Allegiance="ZaAs" />
    <Route Start="1434" End="1733" Allegiance="ZaAs" />
    <Route Start="1728" End="1731" Allegiance="ZaAs" />
    <Route Start="1731" End="1733" Allegiance="ZaAs" />
    <Route Start="1733" End="1832" Allegiance="ZaAs" />
    <Route Start="1701" End="1840" StartOffsetY="1" Allegiance="ZaAs" />
    <Route Start="1832" End="1932" Allegiance="ZaAs" />
    <Route Start="1840" End="1901" EndOffsetY="1" Allegiance="ZaAs" />
    <Route Start="1840" End="2003" EndOffsetY="1" Allegiance="ZaAs" />
    <Route Start="1932" End="2232" Allegiance="ZaAs" />
    <Route Start="1901" End="2339" StartOffsetY="1" Allegiance="ZaAs" />
    <Route Start="2232" End="2433" Allegiance="ZaAs" />
    <Route Start="2339" End="2437" Allegiance="ZaAs" />
    <Route Start="2339" End="2501" EndOffsetY="1" Allegiance="ZaAs" />
    <Route Start="2433" End="2634" Allegiance="ZaAs" />
    <Route Start="2437" End="2636" Allegiance="ZaAs" />
    <Route Start="2634" End="2636" Allegiance="ZaAs" />
    <Route Start="1922" End="2021" Allegiance="FrPo" />
    <Route Start="2015" End="2216" Allegiance="FrPo" />
    <Route Start="2021" End="2120" Allegiance="FrPo" />
    <Route Start="2120" End="2218" Allegiance="FrPo" />
    <Route Start="2216" End="2318" Allegiance="FrPo" />
    <Route Start="2218" End="2318" Allegiance="FrPo" />
    <Route Start="2318" End="2518" Allegiance="FrPo" />
    <Route Start="2513" End="2614" Allegiance="FrPo" />
    <Route Start="2517" End="2518" Allegiance="FrPo" />
    <Route Start="2517" End="2615" Allegiance="FrPo" />
    <Route Start="2518" End="2618" Allegiance="FrPo" />
    <Route Start="2614" End="2615" Allegiance="FrPo" />
    <Route Start="2618" End="2819" Allegiance="FrPo" />
    <Route Start="2819" End="2921" Allegiance="FrPo" />
    <Route Start="2821" End="2921" Allegiance="FrPo" />
    <Route Start="1326" End="1427" Type="Trade" />
    <Route Start="1326" End="1525" Type="Trade" />
    <Route Start="1339" End="1440" Type="Trade" />
    <Route Start="1427" End="1629" Type="Trade" />
    <Route Start="1440" End="1502" EndOffsetY="1" Type="Trade" />
    <Route Start="1525" End="1724" Type="Trade" />
    <Route Start="1629" End="1731" Type="Trade" />
    <Route Start="1724" End="1823" Type="Trade" />
    <Route Start="1728" End="1826" Type="Trade" />
    <Route Start="1823" End="1826" Type="Trade" />
    <Route Start="1823" End="1922" Type="Trade" />
    <Route Start="2615" End="2715" Type="Trade" />
    <Route Start="2715" End="3013" Type="Trade" />
    <Route Start="3013" End="3111" Type="Trade" />
    <Route Start="3111" End="3209" Type="Trade" />
  </Routes>
  <Labels>
    <Label Hex="2523" Size="small" Wrap="true">Purse Cluster</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.AuCo { color: #E32736; }
    route.AuCo { color: #1FA34A; }
    border.SkHo { color: #4C8DFF; }
    route.SkHo { color: #8FB8FF; }
    border.ZaAs { color: #FF9A2E; }
    route.ZaAs { color: #E8822A; }
    border.FrPo { color: #C8D44A; }
    route.FrPo { color: #C8D44A; }
  </Stylesheet>
</Sector>
